#include "engine/games/duel/decks/share_code.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include "engine/core/hash.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall::duel {
namespace {

constexpr std::string_view code_family = "DUEL";
constexpr std::string_view code_start = "DUEL1.";
constexpr int code_alphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
constexpr std::size_t code_check_bytes = 3;
constexpr std::size_t most_coded_characters = 800;

/// The first byte of a record. One below `pack` is a count of copies, or 0 for the hero.
enum class CodeRecord : std::uint8_t { pack = 0x40, spelled = 0x80 };
using Fingerprint = std::array<std::uint8_t, 3>;

std::string check_of(std::string_view body) {
    const Digest hash = digest(body);
    return {hash.begin(), hash.begin() + code_check_bytes};
}

void put_text(std::string& body, std::string_view text) {
    body.append(text.substr(0, text.find('\0'))) += '\0';
}

struct CodeReader {
    std::string_view rest;
    bool is_valid = true;

    std::string_view take(std::size_t bytes) {
        is_valid = is_valid && bytes <= rest.size();
        const std::string_view taken = rest.substr(0, bytes);
        rest.remove_prefix(taken.size());
        return taken;
    }
    std::size_t byte() {
        const std::string_view taken = take(1);
        return taken.empty() ? 0 : static_cast<std::uint8_t>(taken[0]);
    }
    std::string text() {
        const std::string_view taken = take(std::min(rest.find('\0'), rest.size()));
        take(1);
        return clean_line(taken, most_coded_characters);
    }
};

/// As a deck file would have it, with fingerprints for ids.
std::optional<Json> deck_in_code(std::string_view body) {
    CodeReader reader{body};
    Json deck = json_object();
    std::map<std::string, std::size_t> cards;
    set_member(deck, "name", json_text(reader.text()));
    set_member(deck, "hero", json_text(""));
    const auto add = [&](const std::string& name, std::size_t copies) {
        if (copies == 0) return set_member(deck, "hero", json_text(name));
        cards[name] = copies;
        reader.is_valid = reader.is_valid && cards.size() <= max_json_items;
    };
    for (std::string pack; reader.is_valid && !reader.rest.empty();) {
        const std::size_t record = reader.byte();
        if (record == index_of(CodeRecord::pack)) {
            pack = reader.text();
            reader.is_valid = reader.is_valid && pack_of(pack) == pack;
        } else if (record >= index_of(CodeRecord::spelled)) {
            add(reader.text(), record - index_of(CodeRecord::spelled));
        } else {
            for (std::size_t left = reader.byte(); left > 0 && reader.is_valid; --left) {
                Fingerprint hash{};
                std::ranges::copy(reader.take(hash.size()), hash.begin());
                add(fmt::format("{}/#{}", pack, to_hex(hash)), record);
            }
        }
    }
    Json lines = json_object();
    for (const auto& [name, copies] : cards)
        lines.items.emplace_back(json_number(static_cast<std::int64_t>(copies))).key = name;
    set_member(deck, "cards", std::move(lines));
    return reader.is_valid ? std::optional(deck) : std::nullopt;
}

}  // namespace

std::string write_share_code(const Pool& pool, const DeckFile& file, Language language) {
    std::string body;
    put_text(body, file.name.in(language));
    std::map<std::string, std::map<std::size_t, std::vector<Fingerprint>>> packs;
    const auto fingerprints = fingerprints_of(pool);
    const auto add = [&](const std::string& name, std::size_t copies) {
        CardId card{};
        const bool is_known = pool.find(name, card) && card != CardId::none;
        const std::string fingerprint = is_known ? fingerprint_of(name) : name;
        const std::string pack(pack_of(fingerprint));
        Fingerprint bytes{};
        if (fingerprint.starts_with(pack + "/#") &&
            clean_line(pack, most_coded_characters) == pack &&
            from_hex(fingerprint.substr(pack.size() + 2), bytes) &&
            fingerprint.ends_with(to_hex(bytes)) && fingerprints.count(fingerprint) <= 1 &&
            packs[pack][copies].size() < UINT8_MAX)
            return packs[pack][copies].push_back(bytes);
        body += static_cast<char>(index_of(CodeRecord::spelled) + copies);
        put_text(body, name);
    };
    const Json deck = deck_json(pool, file);
    if (const std::string hero = text_in(deck, "hero"); !hero.empty()) add(hero, 0);
    for (const Json& line : deck.find("cards")->items)
        add(line.key, std::min(static_cast<std::size_t>(line.number), max_deck));
    for (const auto& [pack, runs] : packs) {
        body += static_cast<char>(CodeRecord::pack);
        put_text(body, pack);
        for (const auto& [copies, run] : runs) {
            body += {static_cast<char>(copies), static_cast<char>(run.size())};
            for (const Fingerprint& bytes : run) body.append(bytes.begin(), bytes.end());
        }
    }
    body += check_of(body);
    std::string letters(sodium_base64_encoded_len(body.size(), code_alphabet), '\0');
    sodium_bin2base64(letters.data(), letters.size(),
                      reinterpret_cast<const unsigned char*>(body.data()), body.size(),
                      code_alphabet);
    letters.pop_back();
    return std::string(code_start) + letters;
}

bool is_share_code(std::string_view text) {
    const std::size_t dot = text.find_first_not_of("0123456789", code_family.size());
    return text.starts_with(code_family) && dot != std::string_view::npos &&
           dot > code_family.size() && text[dot] == '.';
}

std::string_view share_code_in(std::string_view line) {
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    line.remove_prefix(std::min(line.find(code_family), line.size()));
    if (!is_share_code(line)) return {};
    return line.substr(0, line.find_first_not_of(letters, line.find('.') + 1));
}

Result<DeckFile> read_share_code(const Pool& pool, std::string_view code) {
    code.remove_prefix(std::min(code.find_first_not_of(" \t\r\n"), code.size()));
    if (!is_share_code(code)) return fail(error_of("error.code.not_one"));
    if (!code.starts_with(code_start)) return fail(error_of("error.code.newer"));
    const auto damaged = [] { return fail(error_of("error.code.damaged")); };
    if (code.size() > max_deck_bytes) return damaged();
    code.remove_prefix(code_start.size());
    std::string body(code.size(), '\0');
    std::size_t size = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(body.data()), body.size(), code.data(),
                          code.size(), " \t\r\n", &size, nullptr, code_alphabet) != 0 ||
        size <= code_check_bytes)
        return damaged();
    const std::string_view content(body.data(), size - code_check_bytes);
    if (body.substr(content.size(), code_check_bytes) != check_of(content)) return damaged();
    const std::optional<Json> json = deck_in_code(content);
    Result<DeckFile> file = json ? read_deck(pool, *json, {}) : damaged();
    if (!file) return damaged();
    file->unknown_cards.clear();
    const auto report = [&](std::string_view name) {
        file->unknown_cards.push_back(
            error_of("error.code.missing_card", {{"card", name}, {"pack", pack_of(name)}}));
    };
    if (!file->missing_hero.empty()) report(file->missing_hero);
    for (const auto& [name, copies] : file->missing) report(name);
    return file;
}

}  // namespace cardhall::duel
