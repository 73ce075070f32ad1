// What the lobby can offer, and the words of the language that is chosen.
import { $, firstRequest } from "./common.js";

export const { presets, seats: counts, levels, languages, words: allWords } = await firstRequest("/options");

export const words = () => allWords[$("lang").value];

export const say = (message) => ($("error").textContent = message);

export const fail = (error) => say(error.status === 400 ? error.message : words().failed);
