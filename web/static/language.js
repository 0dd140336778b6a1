// Which language the page is in, and the few words shown before Python is up. The build puts this
// into index.html. It is old JavaScript, since it must be able to tell a browser that it is too old.
var squareDealLanguage = (function () {
  const BUILD = { languages: {} }; // The build fills this in.
  var tags = Object.keys(BUILD.languages);
  var language = { all: BUILD.languages, use: use };

  function stored() {
    try {
      // Python has yet to migrate the choice at the first start after an update.
      return localStorage.getItem("square-deal:3:language") || localStorage.getItem("square-deal:2:language");
    } catch (error) {
      return null;
    }
  }

  function languageOf(tag) {
    return tag.toLowerCase().split(/[-_]/)[0];
  }

  function scriptOf(tag) {
    try {
      return new Intl.Locale(tag.replace("_", "-")).maximize().script;
    } catch (error) {
      return undefined;
    }
  }

  // es-MX gets es. zh-TW gets Simplified Chinese only if we have none of the reader's other languages.
  function choose(wanted) {
    var scripts = {}, sameScript = [], otherScript = [];
    wanted.forEach(function (tag) {
      var name = languageOf(tag);
      // Chrome follows zh-TW with a bare zh, which means the same script.
      var script = (scripts[name] = tag.toLowerCase() === name && scripts[name] || scriptOf(tag));
      var ours = tags.filter(function (our) { return languageOf(our) === name; });
      var exact = ours.filter(function (our) { return our.toLowerCase() === tag.toLowerCase(); });
      exact.concat(ours).forEach(function (our) {
        (scriptOf(our) === script ? sameScript : otherScript).push(our);
      });
    });
    return sameScript.concat(otherScript, "en")[0];
  }

  function each(attribute, change) {
    [].forEach.call(document.querySelectorAll("[" + attribute + "]"), function (element) {
      change(element, language.words[element.getAttribute(attribute)]);
    });
  }

  function use(tag) {
    var sheet = document.getElementById("letters"), facts = BUILD.languages[tag];
    document.documentElement.lang = language.tag = tag;
    language.words = facts.words;
    each("data-words", function (element, words) { element.textContent = words; });
    each("data-named", function (element, words) { element.setAttribute("aria-label", words); });
    if (facts.letters) sheet.href = facts.letters;
    sheet.media = facts.letters ? "all" : "not all";
  }

  use(choose([stored()].concat(navigator.languages || navigator.language).filter(Boolean)));
  return language;
})();
