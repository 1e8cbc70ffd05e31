#include "engine/duel/design/sheet_cells.hpp"

#include <fmt/format.h>

#include <charconv>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall::duel::design {
namespace {

using Synonyms = std::map<std::string_view, std::string_view>;

bool is_one_of(const std::string& word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

Result<Json> number_in(const std::string& cell) {
    const std::string text = normal_form(cell);
    std::int64_t number = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] =
        std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), last, number);
    // A spreadsheet may write 3 as 3.0 or 3,00. With three figures it may be a thousand.
    const std::string_view rest(end, last);
    if (error == std::errc() &&
        (rest.empty() || rest == ".0" || rest == ",0" || rest == ".00" || rest == ",00"))
        return json_number(number);
    return fail(fmt::format("\"{}\" is not a whole number; write it in plain figures",
                            clean_line(cell, 40)));
}

Result<Json> flag_in(const std::string& cell) {
    const std::string word = fold_name(cell);
    if (is_one_of(word, {"true", "yes", "y", "1", "x", "wahr", "vrai", "verdadero", "是"}))
        return json_flag(true);
    if (is_one_of(word, {"false", "no", "n", "0", "falsch", "faux", "falso", "否"}))
        return json_flag(false);
    return fail(fmt::format("\"{}\" is neither yes nor no", clean_line(cell, 40)));
}

/// An unknown word stays as it is, for the compiler to name the nearest.
Json word_in(const Field& field, std::string_view cell) {
    const std::string wanted = fold_name(cell);
    const auto found = std::ranges::find(field.words, wanted, fold_name);
    return json_text(found != field.words.end() ? *found : cell);
}

Json words_in(const Field& field, const std::string& cell) {
    const std::string text = normal_form(cell);
    Json list = json_list();
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" ,;/|\n", at), text.size());
        if (end > at) list.items.push_back(word_in(field, text.substr(at, end - at)));
        at = end + 1;
    }
    return list;
}

}  // namespace

std::span<const Column> columns() {
    static const Field tribe_name{"name", Field::Takes::translated};
    static const Field tribe_plural{"plural", Field::Takes::text};
    static const std::vector<Column> table = [] {
        std::vector<Column> all;
        const auto add = [&](const Field& field, Column::Of of) {
            const std::string name =
                (of == Column::Of::tribe ? "tribe_" : "") + std::string(field.name);
            all.push_back({name, &field, of});
            if (field.takes == Field::Takes::translated)
                all.push_back({name + "_zh", &field, of, Language::chinese});
        };
        for (const Field& field : shapes().front().fields) {
            if (field.takes != Field::Takes::art) add(field, Column::Of::card);
            for (const Field& one : art_fields()) {
                if (field.takes == Field::Takes::art) add(one, Column::Of::art);
            }
        }
        add(tribe_name, Column::Of::tribe);
        add(tribe_plural, Column::Of::tribe);
        return all;
    }();
    return table;
}

const Column* column_called(std::string_view heading) {
    static const Synonyms synonyms{
        {"card", "name"},         {"cardname", "name"},   {"nameen", "name"},
        {"englishname", "name"},  {"namezhcn", "namezh"}, {"chinesename", "namezh"},
        {"texten", "text"},       {"textzhcn", "textzh"}, {"cardid", "id"},
        {"cardtype", "type"},     {"mana", "cost"},       {"manacost", "cost"},
        {"atk", "attack"},        {"hp", "health"},       {"keyword", "keywords"},
        {"ability", "abilities"}, {"picture", "image"},   {"名称", "namezh"},
        {"英文名", "name"},       {"类型", "type"},       {"阵营", "faction"},
        {"种族", "tribe"},        {"稀有度", "rarity"},   {"费用", "cost"},
        {"攻击", "attack"},       {"生命", "health"},     {"耐久", "durability"},
        {"关键词", "keywords"}};
    std::string wanted = fold_name(heading);
    if (const auto found = synonyms.find(wanted); found != synonyms.end()) wanted = found->second;
    const auto found =
        std::ranges::find(columns(), wanted, [](const Column& one) { return fold_name(one.name); });
    return found == columns().end() ? nullptr : &*found;
}

bool is_for_remarks(std::string_view heading) {
    return heading.starts_with('#') ||
           is_one_of(fold_name(heading),
                     {"note", "notes", "comment", "comments", "remark", "remarks", "备注"});
}

Result<Json> value_of_cell(const Field& field, const std::string& cell) {
    switch (field.takes) {
        case Field::Takes::number: return number_in(cell);
        case Field::Takes::flag: return flag_in(cell);
        case Field::Takes::word:
            return field.count == Field::Count::one ? word_in(field, cell) : words_in(field, cell);
        case Field::Takes::part:
            return parse_json(cell).map_error([](const Error& error) {
                return Error{error.text.substr(error.text.find(": ") + 2)};
            });
        default: return json_text(cell);
    }
}

std::string cell_of_value(const Field& field, const Json& value) {
    if (field.takes == Field::Takes::part) return on_one_line(value);
    if (value.kind == Json::Kind::string) return value.text;
    if (value.kind != Json::Kind::array) return on_one_line(value);
    std::string words;
    for (const Json& item : value.items) words += (words.empty() ? "" : " ") + item.text;
    return words;
}

}  // namespace cardhall::duel::design
