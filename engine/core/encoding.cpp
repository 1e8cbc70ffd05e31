#include "engine/core/encoding.hpp"

#include <fmt/format.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>

#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"

// The detector reads none of ICU's 30 MB of data. This stands in for it, so that it is not linked.
extern "C" const char U_ICUDATA_ENTRY_POINT[1] = {};  // NOLINT(modernize-avoid-c-arrays)

namespace cardhall {
namespace {

/// Of 100. ICU gives this confidence to any bytes that are well formed in an encoding.
constexpr int well_formed = 10;
/// It counts as sure when its first choice has so many times the confidence of its second.
constexpr int clear_lead = 3;

struct CodePage {
    const char* name;
    std::array<const char*, 2> names_in_icu;
};

/// What Windows saves as "ANSI". The catalogues have a label for each.
constexpr std::array<CodePage, 6> code_pages{{{"windows-1252", {"windows-1252", "ISO-8859-1"}},
                                              {"gbk", {"GB18030", ""}},
                                              {"windows-1250", {"windows-1250", "ISO-8859-2"}},
                                              {"windows-1251", {"windows-1251", ""}},
                                              {"big5", {"Big5", ""}},
                                              {"shift_jis", {"Shift_JIS", ""}}}};

Result<std::string> converted(std::string_view bytes, const std::string& encoding) {
    std::optional<ConvertedText> read = convert_to_utf8(bytes, encoding);
    if (!read) return fail("there is no encoding called \"" + encoding + '"');
    if (read->is_whole) return std::move(read->text);
    return fail(
        error_of("error.text.other_encoding",
                 {{"line", std::ranges::count(read->text, '\n') + 1}, {"encoding", encoding}}));
}

bool is_high_byte(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

/// The first words that are not plain ASCII, to show. The others read the same in every encoding.
std::string words_beyond_ascii(std::string_view bytes) {
    constexpr std::size_t enough = 4000;
    // No byte under '@' is ever part of another character.
    const auto ends_word = [](char byte) { return static_cast<unsigned char>(byte) < '@'; };
    std::string words = " ";
    while (!bytes.empty() && words.size() < enough) {
        const std::string_view word(bytes.begin(), std::ranges::find_if(bytes, ends_word));
        if (std::ranges::any_of(word, is_high_byte)) words.append(word) += ' ';
        bytes.remove_prefix(std::min(word.size() + 1, bytes.size()));
    }
    return words;
}

/// By ICU's names. An encoding that it rules out is not there.
std::map<std::string, int> confidences_for(const std::string& bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    std::map<std::string, int> confidences;
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count)))
        confidences.emplace(ucsdet_getName(match, &status), ucsdet_getConfidence(match, &status));
    return confidences;
}

/// Which of the game's two languages the words could be in: Chinese has its bytes above ASCII in
/// pairs. Any other verdict of ICU's is put to the user, and a list in `decks/` is read in this.
std::string_view usual_code_page(std::string_view words) {
    bool is_odd = false;
    for (const char byte : words) {
        if (is_odd && !is_high_byte(byte)) return "windows-1252";
        is_odd = is_high_byte(byte) && !is_odd;
    }
    return "gbk";
}

struct CodePageReading {
    std::string name;
    std::string words;
    int confidence = 0;
};

/// ICU's ranking of the code pages, of which those that give the same words count as one. Nothing
/// if none fits, or if the text is UTF-8 with a few bytes spoiled.
std::optional<TextEncoding> detect_code_page(const std::string& bytes) {
    std::map<std::string, int> confidences = confidences_for(bytes);
    if (confidences["UTF-8"] >= clear_lead * well_formed) return std::nullopt;
    const std::string words = words_beyond_ascii(bytes);
    std::vector<CodePageReading> readings;
    for (const auto& [name, in_icu] : code_pages) {
        Result<std::string> text = converted(words, name);
        if (!text) continue;
        auto same = std::ranges::find(readings, *text, &CodePageReading::words);
        if (same == readings.end()) same = readings.insert(same, {name, std::move(*text)});
        same->confidence =
            std::max({same->confidence, confidences[in_icu[0]], confidences[in_icu[1]]});
    }
    if (readings.empty()) return std::nullopt;
    std::ranges::stable_sort(readings, std::greater{}, &CodePageReading::confidence);
    const std::string_view usual = usual_code_page(words);
    const bool is_sure =
        readings.size() == 1 ||
        (readings[0].name == usual &&
         readings[0].confidence >= clear_lead * std::max(readings[1].confidence, well_formed));
    std::ranges::stable_partition(readings, [&](const auto& one) { return one.name == usual; });
    TextEncoding encoding{.name = readings[0].name, .is_sure = is_sure};
    for (const CodePageReading& one : readings)
        encoding.choices.push_back({one.name, clean_line(one.words, 24)});
    return encoding;
}

}  // namespace

Result<DecodedText> decode_text(const std::string& bytes, const std::string& encoding) {
    const bool is_wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    TextEncoding found{.name = encoding, .is_marked = is_wide || bytes.starts_with("\xEF\xBB\xBF")};
    if (found.is_marked || encoding.empty()) {
        Result<std::string> text = decode_text_file(bytes);
        found.name = is_wide || (text && !bytes.ends_with(*text)) ? "utf-16" : "utf-8";
        if (text) return DecodedText{std::move(*text), std::move(found)};
        if (bytes.find('\0') != std::string::npos) return fail(error_of("error.text.binary"));
        std::optional<TextEncoding> detected;
        if (!found.is_marked) detected = detect_code_page(bytes);
        if (!detected) return fail(text.error());
        found = std::move(*detected);
    }
    return converted(bytes, found.name).map([&](std::string text) {
        return DecodedText{std::move(text), found};
    });
}

Error describe(const TextEncoding& encoding) {
    std::vector<Error> choices;
    choices.reserve(encoding.choices.size());
    for (const auto& [name, sample] : encoding.choices)
        choices.push_back(error_of("error.text.choice", {{"name", name}, {"sample", sample}}));
    if (encoding.is_sure) return error_of("error.text.read_as", {{"choice", choices.at(0)}});
    return error_of("error.text.uncertain", {{"choices", joined("error.either", choices)}});
}

}  // namespace cardhall
