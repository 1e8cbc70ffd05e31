#include "tests/engine/games/duel/data_folder.hpp"

#include <fmt/format.h>

#include <map>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "engine/games/duel/design/card_sheet.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;

std::string DataFolder::newt(std::string_view id, std::string_view cost) {
    return fmt::format(R"({{"id": "{0}", "name": "Newt {0}", "type": "creature", "cost": {1}, )"
                       R"("attack": 1, "health": 1, "art": {{"glyph": "frog"}}}})",
                       id, cost);
}

design::PackEdit DataFolder::edit_of(const std::string& card, const std::string& seen) {
    return {{parse_json(card).value()}, {}, {parse_json(seen).value()}};
}

int DataFolder::cost_in(const Library& library, std::string_view id) {
    CardId card{};
    return library.pool->find(id, card) ? (*library.pool)[card].cost : -1;
}

Library DataFolder::loaded() const {
    return Library::load(assets_folder(), data.path()).value();
}

std::string DataFolder::bytes_at(const Path& name) const {
    return read_file(data.path() / name, mebibyte).value();
}

std::map<Path, std::string> DataFolder::all_files() const {
    std::map<Path, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(data.path()))
        files[entry.path()] = entry.is_directory() ? "" : bytes_at(entry.path());
    return files;
}

std::string DataFolder::import_file(const std::string& name, std::string_view bytes,
                                    const std::string& encoding) const {
    const Path file = elsewhere.write(name, bytes);
    design::Import plan =
        design::plan_import({file, "marsh", encoding}, loaded(), assets, data.path());
    std::string problems;
    for (const Error& problem : plan.problems) {
        const bool is_placed = in_english(problem).starts_with(file.string());
        problems += in_english(problem).substr(is_placed ? file.string().size() + 2 : 0) + '\n';
    }
    EXPECT_EQ(design::carry_out(std::move(plan)).has_value(), problems.empty());
    return problems;
}

std::string DataFolder::sheet_as_json(std::string_view text) const {
    const design::CardSheet sheet = design::read_card_sheet({std::string(text)}, {}, pool);
    std::string problems;
    for (const auto& [row, cause] : sheet.problems)
        problems += in_english(row > 0 ? design::on_row(row, cause) : cause) + '\n';
    return problems.empty() ? on_one_line(json_list(sheet.edit.cards)) : problems;
}

}  // namespace cardhall::test
