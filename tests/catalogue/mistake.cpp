#include "catalogue/mistake.hpp"

#include "course/course.hpp"
#include "course/toml_table.hpp"
#include "support/places.hpp"

namespace hpclab::test {
namespace {

std::string text_or(TomlTable& table, const std::string& key, const std::string& otherwise) {
  return table.has(key) ? table.text(key) : otherwise;
}

std::map<std::string, std::string> texts(TomlTable& table, const std::string& key) {
  std::map<std::string, std::string> all;
  if (!table.has(key)) return all;
  TomlTable inner = table.table(key);
  for (const std::string& name : inner.keys()) all[name] = inner.text(name);
  return all;
}

Words pairs(TomlTable& table, const std::string& key) {
  Words words = table.optional_words(key);
  if (words.size() % 2 != 0) table.refuse(key, "must list pairs of an old text and a new");
  return words;
}

Mistake read_mistake(TomlTable& table, const Lab& lab, const fs::path& file,
                     const std::string& step) {
  Mistake mistake{.lab = lab,
                  .file = file.stem(),
                  .name = table.text("name"),
                  .step = text_or(table, "step", step),
                  .needs = text_or(table, "needs", ""),
                  .replace = pairs(table, "replace"),
                  .files = texts(table, "files"),
                  .lab_edits = pairs(table, "lab"),
                  .status = text_or(table, "status", "failed"),
                  .items = texts(table, "items"),
                  .says = table.optional_words("says"),
                  .blames = text_or(table, "blames", "")};
  if (table.has("source")) {
    mistake.source = replace_all(table.text("source"), "SOLUTIONS", solution_folder(lab).string());
  }
  if (mistake.status == "failed" && mistake.says.empty()) table.refuse("says", "is missing");
  return mistake;
}

}  // namespace

std::vector<Mistake> all_mistakes() {
  std::vector<Mistake> mistakes;
  for (const Lab& lab : all_labs(resource_folder())) {
    for (const fs::path& file : list_folder(solution_folder(lab) / "mistakes")) {
      TomlTable catalogue(file);
      const std::string step = catalogue.text("step");
      for (TomlTable& table : catalogue.tables("case")) {
        mistakes.push_back(read_mistake(table, lab, file, step));
      }
      catalogue.refuse_unread_keys();
    }
  }
  return mistakes;
}

}  // namespace hpclab::test
