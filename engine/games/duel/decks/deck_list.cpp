#include "engine/games/duel/decks/deck_list.hpp"

#include <fmt/format.h>

#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/list_entry.hpp"
#include "engine/games/duel/decks/list_lines.hpp"
#include "engine/games/duel/decks/list_reader.hpp"
#include "engine/games/duel/decks/list_words.hpp"

namespace cardhall::duel {
namespace {

Error cause_for(const ListLine& line) {
    // In the order of `LineFate`, from `unknown` on.
    constexpr std::array<std::string_view, enum_count<LineFate> - index_of(LineFate::unknown)> keys{
        "error.list.unknown",     "error.list.ambiguous",  "error.deck.too_many_copies",
        "error.list.second_hero", "error.list.other_code", "error.list.sideboard",
        "error.list.surplus",     "error.list.passed_over"};
    const std::string_view key = keys.at(index_of(line.fate) - index_of(LineFate::unknown));
    if (line.fate == LineFate::ambiguous) return error_of(key, {{"ids", line.nearest}});
    if (line.fate != LineFate::unknown || line.nearest.empty()) return error_of(key);
    const bool has_name = line.text.find(line.nearest) != std::string::npos;
    return error_of("error.json.nearest",
                    {{"cause", error_of(has_name ? "error.list.unknown_or_count" : key)},
                     {"nearest", line.nearest}});
}

}  // namespace

Error error_for(const ListLine& line, const Path& origin) {
    const Error quoted = error_of(
        "error.list.line", {{"text", clean_line(line.text, 80)}, {"cause", cause_for(line)}});
    return at_place(origin.string(), on_line(line.number, quoted));
}

Result<DeckList> read_deck_list(const Pool& pool, const std::string& bytes, const Path& origin,
                                const std::string& encoding, ListKind kind) {
    const auto placed = [&](const Error& error) { return at_place(origin.string(), error); };
    const Result<DecodedText> decoded = decode_text(bytes, encoding);
    if (!decoded) return fail(placed(decoded.error()));
    const std::string& text = decoded->text;
    if (text.find('\0') != std::string::npos) return fail(placed(error_of("error.list.not_text")));
    const Result<Json> json = parse_json(text);
    const bool is_json = (json && json->kind == Json::Kind::object) ||
                         (text.find("\"cardhall_deck\"") != std::string::npos &&
                          text.find_first_of("{/") == text.find_first_not_of(" \t\r\n")) ||
                         fold_name(origin.extension().string()) == "json";
    if (is_json) {
        if (!json) return fail(placed(json.error()));
        return read_deck(pool, *json, origin).map([&](DeckFile file) {
            return DeckList{.file = std::move(file), .encoding = decoded->encoding};
        });
    }
    Result<DeckList> list = read_list_text(CardNames(pool), text, kind).map_error(placed);
    if (!list) return list;
    list->encoding = decoded->encoding;
    DeckFile& file = list->file;
    file.id = origin.stem().string();
    if (file.name.empty()) file.name = Translated(file.id);
    for (const ListLine& line : list->lines) {
        if (is_fault(line.fate)) file.unknown_cards.push_back(error_for(line, origin));
    }
    return list;
}

Result<DeckList> open_deck_list(const Pool& pool, const Path& file, const std::string& encoding) {
    return read_file(file, max_deck_bytes).and_then([&](const std::string& bytes) {
        return read_deck_list(pool, bytes, file, encoding);
    });
}

std::string write_deck_list(const Pool& pool, const DeckFile& file, Language language) {
    const CardNames names(pool);
    std::string text;
    if (!file.name.empty()) text = fmt::format("# Deck: {}\n", file.name.in(language));
    if (!file.format.empty())
        text += fmt::format("# Format: {}\n", clean_line(file.format, most_line_characters));
    const Definition& hero = pool[file.deck.hero];
    if (!file.missing_hero.empty()) {
        text += fmt::format("# Hero: <{}>\n", clean_line(file.missing_hero, most_line_characters));
    } else if (file.deck.hero != CardId::none) {
        const std::string& name = hero.name(language);
        const bool is_plain =
            names.exactly(name) == std::vector{file.deck.hero} && !name.ends_with('>');
        text += fmt::format("# Hero: {}{}\n", name, is_plain ? "" : " <" + hero.id + '>');
    }
    for (const auto& [card, copies] : counted(pool, file.deck)) {
        const std::string line = fmt::format("{} {}", copies, pool[card].name(language));
        const ListEntry back = read_entry(names, tidy_line(line));
        const bool is_plain = back.cards == std::vector{card} && back.copies == copies &&
                              !numbered(line) && !is_tagged_aside(line, back.name);
        text += is_plain ? line + '\n' : fmt::format("{} <{}>\n", line, pool[card].id);
    }
    for (const auto& [name, copies] : file.missing)
        text += fmt::format("{} <{}>\n", copies, clean_line(name, most_line_characters));
    return text;
}

}  // namespace cardhall::duel
