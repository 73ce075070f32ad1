// What does not change at a seat's table.
import { firstRequest } from "./common.js";

export const LINK = location.pathname;
export const { game, names, seat, lang, words, ranks, rules, first } = await firstRequest(`${LINK}/about`);
