"""Sphinx's settings for `make docs`. The source folder is the repository, so links work there and on the site alike."""

import re
import runpy
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

import pytoep

ROOT = Path(__file__).parent.parent

project = "pytoep"
release = pytoep.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc"]
root_doc = "README"
include_patterns = ["README.md", "CHANGELOG.md", "docs/*.md", "docs/reference/*.rst"]
exclude_patterns = [".*", "build"]

myst_enable_extensions = ["html_image"]
myst_heading_anchors = 3

# A reference to a public path must resolve. Other packages and private types have no page here.
nitpicky = True
nitpick_ignore_regex = [("py:.*", r"(?!pytoep\.).*|.*\._.*")]

default_role = "code"  # docstrings put code between single backticks, as Markdown does
autodoc_default_options = {
    "members": True,
    "undoc-members": True,
    # All inherited members but those of these classes, which have their own manuals.
    "inherited-members": "object,BaseException,tuple,str,int,Enum,AECEnv,VectorEnv,Game,State,pybind11_object",
}
autodoc_member_order = "groupwise"
python_use_unqualified_type_names = True
python_maximum_signature_line_length = 100
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = f"pytoep {release}"
html_show_copyright = html_copy_source = False

# Shared code has private names for these types.
TYPE_NAMES = {"M": "Move", "R": "Rules", "V": "View", "BaseRules": "Rules"}
ALIASES = {
    r"[~\w.]*\bBaseState\[.*?]": "~pytoep.AnyState",
    r"[~\w.]*\bBasePosition\[.*?]": "~pytoep.AnyPosition",
    r"[~\w.]*\bBaseView\[.*?]": "~pytoep.AnyView",
    r"[~\w.]*\bTable\[.*?]": "~pytoep.AnyState | ~pytoep.AnyView",
    r"[~\w.]*\b_Buffer .*_NestedSequence\[.*?]": "ArrayLike",
    r"[~\w.]*\bndarray\[tuple\[.*?], [~\w.]*dtype\[(.*?)]]": r"NDArray[\1]",
}


def use_aliases(app: Sphinx, kind: str, name: str, value: object, options: object, *parts: str | None) -> Any:
    """Rewrites a signature's parameters and its result."""
    for pattern, alias in ALIASES.items():
        parts = tuple(part and re.sub(pattern, alias, part) for part in parts)
    return parts


def use_public_types(app: Sphinx, page: nodes.document) -> None:
    for link in page.findall(addnodes.pending_xref):
        if link["refdomain"] == "py" and (public := TYPE_NAMES.get(link["reftarget"].rpartition(".")[2])):
            link["reftarget"], link[:] = public, [nodes.Text(public)]
            link.attributes.pop("refspecific", None)  # a link only in a game's own module


def add_contents(app: Sphinx, page: str, source: list[str]) -> None:
    """Makes the site's menu from the README's table of pages."""
    if page == root_doc:
        pages = re.findall(r"\]\(([\w/-]+)\.md\)", source[0].partition("## Manual")[2])
        source[0] += "\n```{toctree}\n:hidden:\n\n" + "\n".join(pages) + "\n```\n"
    elif page == "docs/reference":
        source[0] += "\n```{toctree}\n:hidden:\n:glob:\n\nreference/*\n```\n"


def check_public_names(app: Sphinx, env: BuildEnvironment) -> None:
    shown = env.domains.python_domain.objects
    for name, _ in runpy.run_path(str(ROOT / "tests" / "test_public.py"))["surface"]():
        # What `pytoep` itself also exports is shown once, there.
        if name not in shown and re.sub(r"\.[a-z]+\.", ".", name, count=1) not in shown:
            logging.getLogger(__name__).warning("the reference lacks %s", name)


def setup(app: Sphinx) -> None:
    app.connect("autodoc-process-signature", use_aliases)
    app.connect("doctree-read", use_public_types)
    app.connect("source-read", add_contents)
    app.connect("env-check-consistency", check_public_names)
