#include "ui/games/duel/table/badges.hpp"

#include <algorithm>
#include <array>

namespace cardhall::ui {
namespace {

using duel::Keyword;
using duel::Mark;

/// Empty for those that show in another way.
std::string_view glyph_of(const duel::Pool& pool, Keyword keyword) {
    switch (keyword) {
        case Keyword::guard:
        case Keyword::haste:
        case Keyword::shield: return {};
        case Keyword::flying: return "feathered-wing";
        case Keyword::frenzy: return "crossed-swords";
        case Keyword::lifesteal: return "heart-drop";
        case Keyword::venom: return "poison-bottle";
        case Keyword::stealth: return "hood";
    }
    const duel::Definition& body = pool[pool[keyword].body];
    const auto works_in_play = [&](duel::AbilityId id) {
        return pool[id].locus == duel::Locus::play;
    };
    if (!body.abilities.empty() && std::ranges::none_of(body.abilities, works_in_play)) return {};
    return body.art.glyph.empty() ? std::string_view("star-formation") : body.art.glyph;
}

std::string_view glyph_of(duel::CardRule rule) {
    switch (rule) {
        case duel::CardRule::cannot_attack: return "halt";
        case duel::CardRule::cannot_attack_heroes: return "stop-sign";
        case duel::CardRule::cannot_be_attacked: return "brick-wall";
        case duel::CardRule::cannot_be_targeted: return "magic-shield";
        case duel::CardRule::cannot_be_healed: return "broken-heart";
        case duel::CardRule::strikes_first: return "sprint";
        case duel::CardRule::stays_exhausted: return "pause-button";
    }
    return {};
}

std::string_view glyph_of(const duel::Ability& ability) {
    if (ability.kind == duel::AbilityKind::play || ability.kind == duel::AbilityKind::activated ||
        ability.locus != duel::Locus::play || ability.prices_own_card())
        return {};
    if (ability.kind == duel::AbilityKind::aura) return "sun";
    const bool is_on_death = ability.kind == duel::AbilityKind::trigger &&
                             ability.moment == duel::Moment::destroyed &&
                             ability.of->anchor == duel::Anchor::self;
    return is_on_death ? "death-skull" : "power-lightning";
}

std::vector<std::string_view> badges_of(const TableModel& model, const duel::CardView& card) {
    const duel::Pool& pool = model.pool;
    std::vector<std::string_view> badges;
    const auto add = [&](std::string_view glyph) {
        if (!glyph.empty() && std::ranges::count(badges, glyph) == 0) badges.push_back(glyph);
    };
    for (const Attachment& one : attachments_on(model.playback.board())) {
        if (one.relic->handle == card.handle || one.bearer->handle == card.handle)
            add("linked-rings");
    }
    for (const Keyword keyword : card.keywords) add(glyph_of(pool, keyword));
    for (const duel::CardRule rule : card.rules - pool.rules_of(card.keywords)) add(glyph_of(rule));
    if (!card.marks.has(Mark::silenced)) {
        for (const duel::AbilityId id : pool[card.id].abilities) add(glyph_of(pool[id]));
    }
    for (const duel::Buff& buff : card.buffs) add(glyph_of(pool[pool[buff.node].ability]));
    if (card.marks.has(Mark::silenced)) add("silence");
    badges.resize(std::min<std::size_t>(badges.size(), 4));
    return badges;
}

}  // namespace

std::vector<Attachment> attachments_on(const duel::Board& board) {
    std::vector<Attachment> all;
    for (const duel::SideView& side : board.sides) {
        for (const duel::CardView& relic : side.battlefield) {
            for (const duel::Buff& buff : relic.buffs) {
                if (const duel::CardView* bearer =
                        buff.bearer == duel::Handle::none ? nullptr : board.find(buff.bearer))
                    all.push_back({&relic, bearer});
            }
        }
    }
    return all;
}

void paint_badges(const TableModel& model, const Actor& actor) {
    Canvas& canvas = model.drawing.canvas;
    const duel::CardView& card = actor.card;
    const std::vector<std::string_view> badges = badges_of(model, card);
    Point at = actor.pose.centre + Point{-12.5F * static_cast<float>(badges.size() - 1),
                                         -actor.pose.size.height / 2 + 1};
    for (const std::string_view glyph : badges) {
        canvas.fill_circle(at, 12, colours::night);
        canvas.stroke_circle(at, 12, 1.2F, colours::gold);
        canvas.glyph(glyph, at, 19, colours::ivory);
        at.x += 25;
    }
    const bool is_asleep =
        card.marks.has(Mark::just_arrived) && !card.keywords.has(Keyword::haste) && card.attack > 0;
    if (!is_asleep || card.controller != model.playback.board().active) return;
    for (const float step : {0.F, 1.F, 2.F}) {
        canvas.text(
            "z", Rect::around(actor.pose.centre + Point{11 + 10 * step, -17 - 9 * step}, {24, 30}),
            {.font = Font::menu_bold,
             .size = 13 + 4 * step,
             .colour = rgb(0xd8e4ff),
             .outline = 2});
    }
}

void paint_counters(const TableModel& model, const Actor& actor) {
    constexpr std::array inks{0xb86a14U, 0x1c8c84U, 0x9c3c8cU, 0x5c7c1cU, 0x4458b8U};
    constexpr std::size_t most_shown = 2;
    Canvas& canvas = model.drawing.canvas;
    const Size size = actor.pose.size;
    Point at = actor.pose.centre + Point{6 - size.width / 2, actor.form == FaceForm::card
                                                                 ? -size.height / 5
                                                                 : -size.height / 6};
    // A hero's discounts and a weapon's attack are on the left.
    if (actor.card.zone == duel::Zone::hero) at.y += 20;
    std::size_t shown = 0;
    for (const duel::Buff& buff : actor.card.buffs) {
        if (buff.counters == 0 || shown++ >= most_shown) continue;
        const Colour ink = rgb(inks.at(index_of(model.pool[buff.node].counter) % inks.size()));
        canvas.fill_circle(at, 13, {ink.lit(1.25F), ink.lit(0.6F)});
        canvas.stroke_circle(at, 13, 2, colours::ivory);
        canvas.text(std::to_string(buff.counters), Rect::around(at, {22, 22}),
                    {.font = Font::menu_bold,
                     .size = 15,
                     .colour = colours::white,
                     .wrap = false,
                     .min_size = 8,
                     .line_height = 1.1F});
        at.y += 26;
    }
}

}  // namespace cardhall::ui
