"""The stylesheets and scripts use nothing that the oldest supported browsers lack."""

import builtins
import json
import re
import subprocess
from functools import cache

import pytest
import tinycss2
from packaging.version import Version

from web.site.build import STATIC, built_site
from web.site.build_inputs import WEB, node_modules

pytestmark = pytest.mark.slow

OLDEST = {
    "safari": "16.4",
    "safari_ios": "16.4",
    "chrome": "112",
    "chrome_android": "112",
    "firefox": "112",
}
# What a browser may lack, and what happens then.
HARMLESS_CSS = {
    "@property": "a move restyles a little more",
    "align-content: safe": "the words are at the top, and not in the middle",
    "cursor: default": "a phone has no pointer",
    "cursor: pointer": "the same",
    "forced-color-adjust": "Safari forces no colours",
    "forced-color-adjust: none": "the same",
    "print-color-adjust: exact": "it is given with -webkit- too",
    "scrollbar-width": "the row of faces has a scroll bar",
    "scrollbar-width: none": "the same",
    "text-wrap": "lines break as usual",
    "text-wrap: pretty": "the same",
}
GUARDED_NAMES = {
    "canShare": "a file is downloaded, and not shared",
    "share": "the same",
    "changedTouches": "it is read only in a touch event",
    "wakeLock": "the screen may dim",
    "released": "the same",
}


@cache
def compatibility():
    file = node_modules(for_tests=True) / "@mdn/browser-compat-data/data.json"
    return json.loads(file.read_bytes())


def lacking(feature, prefix=""):
    """The browsers that lack it in whole, or have it only behind a flag or by another name."""

    def is_there(support, oldest):
        added = str(support["version_added"]).removeprefix("≤")
        return (
            added[0].isdigit()
            and Version(added) <= Version(oldest)
            and support.get("prefix", "") == prefix
            and not {"flags", "alternative_name"} & support.keys()
            and Version(support.get("version_removed", "9999").replace("preview", "9999"))
            > Version(oldest)
        )

    found = set()
    for browser, oldest in OLDEST.items():
        support = feature["__compat"]["support"].get(browser, [])
        if not any(is_there(each, oldest) for each in as_list(support)):
            found.add(browser)
    return found


def as_list(support):
    return support if isinstance(support, list) else [support]


def features_in(group):
    for name, feature in group.items():
        if name != "__compat":
            if "__compat" in feature:
                yield name, feature
            yield from features_in(feature)


def lacking_everywhere(*groups):
    """By name, the browsers that lack it wherever the name is used: on any object, say."""
    found = {}
    for group in groups:
        for name, feature in features_in(group):
            name = name.removesuffix("_static")
            found[name] = found.get(name, set(OLDEST)) & lacking(feature)
    return {name: browsers for name, browsers in found.items() if browsers}


@cache
def functions_lacking():
    return lacking_everywhere(compatibility()["css"]["types"])


def tokens_in(tokens):
    for token in tokens:
        yield token
        yield from tokens_in(getattr(token, "arguments", getattr(token, "content", None)) or [])


def faults_in_block(rules):
    css = compatibility()["css"]
    names = {rule.lower_name for rule in rules if rule.type == "declaration"}
    for rule in rules:
        if rule.type == "declaration":
            yield from faults_in_declaration(rule, names)
            continue
        if rule.type == "at-rule":
            at_rule = css["at-rules"][rule.lower_at_keyword]
            if lacking(at_rule):
                yield f"@{rule.lower_at_keyword}"
            words = re.findall(r"[a-z-]+", tinycss2.serialize(rule.prelude))
            yield from (f"({word})" for word in words if word in at_rule and lacking(at_rule[word]))
        else:
            for name in re.findall(r"::?([a-z][a-z-]*)", tinycss2.serialize(rule.prelude)):
                if lacking(css["selectors"][name]):
                    yield f":{name}"
        if rule.type != "at-rule" or rule.lower_at_keyword not in ("font-face", "property"):
            inner = tinycss2.parse_blocks_contents(rule.content, True, True)
            if rule.type != "at-rule" and any(each.type != "declaration" for each in inner):
                yield "nesting"
            yield from faults_in_block(inner)


def faults_in_declaration(declaration, names_beside):
    name = declaration.lower_name
    feature = {} if name[0] == "-" else compatibility()["css"]["properties"][name]
    if feature and (browsers := lacking(feature)):
        has_fallback = f"-webkit-{name}" in names_beside
        if not has_fallback or browsers & lacking(feature, "-webkit-"):
            yield name
    words = [token for token in declaration.value if token.type != "whitespace"]
    if name == "text-decoration" and len(words) > 1:  # Safari takes only the line before 26.2
        yield "text-decoration with a style or a colour"
    for token in tokens_in(words):
        if token.type == "ident" and token.value in feature and lacking(feature[token.value]):
            yield f"{name}: {token.value}"
        elif token.type == "function" and token.lower_name in functions_lacking():
            yield f"{token.lower_name}()"
        elif token.type == "dimension" and token.lower_unit in functions_lacking():
            yield token.lower_unit


def css_faults(text):
    return set(faults_in_block(tinycss2.parse_stylesheet(text, True, True)))


def script_faults(text):
    """It goes by names, and so leaves out any that the code gives to something of its own."""
    data = compatibility()
    code = re.sub(
        r"""(?m)\"{3}(?s:.*?)\"{3}|"[^"\n]*"|'[^'\n]*'|`[^`]*`|(//|# |^from ).*$""", "", text
    )
    used = set(re.findall(r"(?<=\.)[a-zA-Z]\w+|\b[A-Z]\w+|\b\w+(?=\()", code))
    own = re.findall(
        r"(?:def|function|class|self\.app\.|self\.) ?(\w+)|(?<![.\w])([a-z]\w*)\b(?!\()", code
    )
    used -= {*dir(builtins), *(name for names in own for name in names)}
    return used & lacking_everywhere(data["api"], data["javascript"]["builtins"]).keys()


def test_the_checks_find_what_is_too_new():
    css = """a:has(b) { text-wrap: balance; text-decoration: underline dotted; user-select: none;
        color: color-mix(in srgb, red, blue); b { top: 0 } } @starting-style { a { top: 0 } }"""
    assert css_faults(css) >= {
        *(":has", "text-wrap", "text-decoration with a style or a colour", "user-select"),
        *("color-mix()", "nesting", "@starting-style"),
    }
    script = "requestIdleCallback(() => Promise.withResolvers()); list.map(String)"
    assert script_faults(script) == {"requestIdleCallback", "withResolvers"}


def test_the_stylesheet():
    assert css_faults((built_site() / "style.css").read_text(encoding="utf-8")) == {*HARMLESS_CSS}


def test_what_the_scripts_and_python_ask_of_the_browser():
    files = [*STATIC.rglob("*.js"), *(WEB / "ui/browser").glob("*.py")]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    assert script_faults(text) == {*GUARDED_NAMES}


def test_no_script_of_ours_or_pyodides_has_syntax_newer_than_2022(tmp_path):
    """All of which those browsers read."""
    page = (built_site() / "index.html").read_text(encoding="utf-8")
    inline = tmp_path / "inline.js"
    inline.write_text("\n".join(re.findall(r"(?s)<script>(.*?)</script>", page)), encoding="utf-8")
    acorn = node_modules(for_tests=True) / "acorn/bin/acorn"
    scripts = [inline, *built_site().rglob("*.js")]
    subprocess.run(["node", acorn, "--ecma2022", "--module", "--silent", *scripts], check=True)
