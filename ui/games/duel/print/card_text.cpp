#include "ui/games/duel/print/card_text.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "engine/core/unicode.hpp"
#include "ui/gfx/text_layout.hpp"

namespace cardhall::ui::print {
namespace {

// Sizes of type in pixels, of which 25 make 6 points.
constexpr float largest_rules = 46;
constexpr float easy_rules = 34;
constexpr float smallest_rules = 25;
constexpr float reminder_size = 28;
constexpr float gap_above_reminders = 12;
constexpr float clear_of_gems = 16;

TextPlace rules_place(Design design, FrameKind frame, float least_size) {
    const float scale = static_cast<float>(face_pixels.height) / design_size(design).height;
    TextPlace place = *frame_layout(design, frame).rules;
    place.box = {place.box.x * scale, place.box.y * scale, place.box.width * scale,
                 place.box.height * scale - clear_of_gems};
    place.style.size = largest_rules;
    place.style.min_size = least_size;
    place.style.line_height = 1.16F;
    return place;
}

/// Nothing if some would be lost.
std::optional<TextLayout> whole_layout(const Fonts& fonts, const Spans& spans,
                                       const TextPlace& place) {
    TextLayout layout = lay_out(fonts, spans, place.style, place.box.size());
    if (!layout.fits || layout.size.height > place.box.height) return std::nullopt;
    return layout;
}

Spans reminder_spans(const Catalogue& catalogue, std::span<const duel::Reminder> reminders) {
    Spans spans;
    for (const duel::Reminder& reminder : reminders) {
        if (!spans.empty()) spans.back().text += '\n';
        spans.push_back({catalogue.say("print.reminder", {{"name", reminder.name}}), true});
        spans.push_back({reminder.explanation});
    }
    return spans;
}

/// The reminders stand under the rules, and the two together in the middle of their room.
std::optional<CardText> fit_on(const Fonts& fonts, Design design, const FaceSpec& spec,
                               const Spans& reminders, float least_size) {
    TextPlace upper = rules_place(design, spec.frame, least_size);
    TextPlace lower = upper;
    lower.style.size = lower.style.min_size = reminder_size;
    lower.style.colour = rgb(0x3e2c1c);
    lower.style.bold_colour.reset();
    const std::optional<TextLayout> below = whole_layout(fonts, reminders, lower);
    if (!below) return std::nullopt;
    const float gap = reminders.empty() || spec.rules.empty() ? 0 : gap_above_reminders;
    upper.box.height -= below->size.height + gap;
    const std::optional<TextLayout> above = whole_layout(fonts, spec.rules, upper);
    if (!above) return std::nullopt;
    upper.style.size = upper.style.min_size = static_cast<float>(above->font_size);
    lower.box.y = upper.box.centre().y + above->size.height / 2 + gap;
    lower.style.vertical = Align::start;
    return CardText{design, {spec.rules, upper}, {reminders, lower}};
}

/// Those before character `at`, and the rest.
std::pair<Spans, Spans> split_spans(const Spans& spans, std::size_t at) {
    std::pair<Spans, Spans> parts;
    for (const Span& span : spans) {
        const std::u32string text = decode_utf8(span.text);
        const std::size_t taken = std::min(at, text.size());
        if (taken > 0) parts.first.push_back({encode_utf8(text.substr(0, taken)), span.bold});
        if (taken < text.size())
            parts.second.push_back({encode_utf8(text.substr(taken)), span.bold});
        at -= taken;
    }
    return parts;
}

/// How many characters go on one card: up to the end of a sentence or a word, if one is near.
std::size_t characters_that_fit(const Fonts& fonts, const Spans& spans, const TextPlace& place) {
    std::u32string text;
    for (const Span& span : spans) text += decode_utf8(span.text);
    std::size_t most = 1;
    for (std::size_t too_many = text.size() + 1; too_many - most > 1;) {
        const std::size_t tried = (most + too_many) / 2;
        (whole_layout(fonts, split_spans(spans, tried).first, place) ? most : too_many) = tried;
    }
    if (most == text.size()) return most;
    for (const char32_t* ends : {U".;。；", U" ，"}) {
        const std::size_t end = text.find_last_of(ends, most - 1);
        if (end != std::u32string::npos && end > most * 3 / 4)
            return end + (text[end + 1] == U' ' ? 2 : 1);
    }
    return most;
}

std::vector<CardText> spread_over_cards(const Fonts& fonts, const FaceSpec& spec) {
    TextPlace place = rules_place(Design::wordiest_large_card, spec.frame, smallest_rules);
    place.style.size = smallest_rules;
    place.style.align = place.style.vertical = Align::start;
    std::vector<CardText> cards;
    for (Spans rest = spec.rules; !rest.empty();) {
        auto [here, later] = split_spans(rest, characters_that_fit(fonts, rest, place));
        cards.push_back({Design::wordiest_large_card, {std::move(here), place}});
        rest = std::move(later);
    }
    return cards;
}

}  // namespace

std::vector<CardText> fit_text(const Fonts& fonts, const Catalogue& catalogue, const FaceSpec& spec,
                               std::span<const duel::Reminder> reminders) {
    for (; !reminders.empty(); reminders = reminders.first(reminders.size() - 1)) {
        const Spans spans = reminder_spans(catalogue, reminders);
        std::optional<CardText> text = fit_on(fonts, Design::large_card, spec, spans, easy_rules);
        if (!text && !reminders.back().is_of_type)
            text = fit_on(fonts, Design::wordy_large_card, spec, spans, easy_rules);
        if (text) return {*text};
    }
    for (const auto& [design, least_size] :
         {std::pair{Design::large_card, easy_rules},
          std::pair{Design::wordy_large_card, easy_rules},
          std::pair{Design::wordiest_large_card, smallest_rules}}) {
        if (const std::optional<CardText> text = fit_on(fonts, design, spec, {}, least_size))
            return {*text};
    }
    return spread_over_cards(fonts, spec);
}

}  // namespace cardhall::ui::print
