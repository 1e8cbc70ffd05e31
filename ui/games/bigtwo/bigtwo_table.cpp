#include "ui/games/bigtwo/bigtwo_table.hpp"

#include "engine/games/bigtwo/bot/bot.hpp"
#include "engine/games/bigtwo/rules/combos.hpp"
#include "engine/games/standard/words.hpp"

namespace cardhall::ui::cards {
namespace {

constexpr Pose heap_pose{{340, 310}, {80, 112}, 0, 1, 1};
constexpr Rect trick_place = Rect::around({cloth.centre().x, 298}, {500, 196});
constexpr Size played_size{120, 168};

}  // namespace

std::string suit_order(const bigtwo::Options& options) {
    std::string text;
    for (const standard::Suit suit : options.suits)
        text += (text.empty() ? "" : " < ") + standard::label_of(suit);
    return text;
}

std::string rules_in_brief(const Catalogue& catalogue, const bigtwo::Options& options) {
    return catalogue.say(
        "cards.bigtwo.rules",
        {{"ranks", options.ace_high ? "2 3 4 5 6 7 8 9 10 J Q K A" : "3 4 5 6 7 8 9 10 J Q K A 2"},
         {"suits", suit_order(options)},
         {"fives", catalogue.say(options.any_five ? "cards.bigtwo.rules.any_five"
                                                  : "cards.bigtwo.rules.fives")},
         {"deals", std::to_string(options.deals)}});
}

void BigTwoTable::show(const bigtwo::Event& event, Time now) {
    using enum bigtwo::EventKind;
    if (event.kind == dealt) bring_from(heap_pose);
    if (event.kind == opens) marked_ = event.cards;
    if (event.kind == dealt || event.kind == cleared) drawing_.speaker.play(Sound::deal, now);
    if (event.kind == played) drawing_.speaker.play(Sound::play, now);
    if (event.kind == passed) drawing_.speaker.play(Sound::click, now);
}

Time BigTwoTable::time_for(const bigtwo::Event& event) const {
    using enum bigtwo::EventKind;
    if (event.kind == played) return Time(760);
    if (event.kind == passed) return Time(460);
    return event.kind == dealt || event.kind == cleared || event.kind == revealed ? tween_time
                                                                                  : Time(0);
}

std::vector<Card> BigTwoTable::sorted(CardSet cards, Sorting sorting) const {
    const bigtwo::Options& options = view().options;
    if (sorting != Sorting::melds)
        return sorted_by(cards, sorting,
                         [rule = options.rank_rule()](Card card) { return rule.height(card); });
    std::vector<Card> order;
    for (const CardSet group : bigtwo::group_hand(cards, options))
        std::ranges::copy(bigtwo::in_order(group, options), std::back_inserter(order));
    return order;
}

void BigTwoTable::attempt(const Place& place, CardSet cards, Time now) {
    if (place.kind == Place::Kind::pass) return play({bigtwo::Move::pass}, now);
    if (place.kind == Place::Kind::find_play) return raise_next_play(now);
    play({bigtwo::Move::play, cards}, now);
}

void BigTwoTable::raise_next_play(Time now) {
    std::vector<CardSet> legal;
    for (const bigtwo::Action& action : actions()) {
        if (action.kind == bigtwo::Move::play) legal.push_back(action.cards);
    }
    if (legal.empty()) return remark(say("cards.bigtwo.prompt.stuck"), now);
    std::ranges::stable_sort(legal, {}, [&](CardSet cards) {
        return std::pair(
            cards.size(),
            bigtwo::combo_of(cards, view().options).value_or(bigtwo::Combo{}).strength);
    });
    const auto raised = std::ranges::find(legal, held_.raised);
    held_.raised = raised == legal.end() || raised + 1 == legal.end() ? legal.front() : raised[1];
}

std::string BigTwoTable::shape_of(CardSet cards) const {
    const std::optional<bigtwo::Combo> combo = bigtwo::combo_of(cards, view().options);
    return combo ? drawing_.catalogue.name("bigtwo.shape", combo->shape) : "";
}

std::string BigTwoTable::prompt() const {
    const CardSet cards = offered();
    if (!takes_moves()) return {};
    if (!cards.empty()) {
        const std::optional<Message> reason = why_not(view(), {bigtwo::Move::play, cards});
        return reason ? drawing_.catalogue.say(*reason) : say("cards.bigtwo.prompt.ready");
    }
    if (board().opener)
        return say("cards.bigtwo.prompt.open",
                   {{"card", standard::labels_of(CardSet{*board().opener})}});
    if (board().to_beat.empty()) return say("cards.bigtwo.prompt.lead");
    return say(actions().size() == 1 ? "cards.bigtwo.prompt.stuck" : "cards.bigtwo.prompt.beat");
}

void BigTwoTable::arrange_game(CardScene& scene) const {
    const CardSet to_beat = board().to_beat;
    for (const Card card : board().played - to_beat) scene.lay(card, heap_pose);
    std::size_t index = 0;
    for (const Card card : bigtwo::in_order(to_beat, view().options))
        scene.lay(card, {trick_place.centre() + Point{86 * from_middle(index++, to_beat.size()), 0},
                         played_size});
    const bool can_play = allows({bigtwo::Move::play, offered()});
    scene.zones.push_back(
        {{Place::Kind::middle},
         trick_place,
         can_play,
         to_beat.empty() ? ""
                         : say("cards.bigtwo.played", {{"player", wording_.name(board().played_by)},
                                                       {"shape", shape_of(to_beat)}}),
         to_beat.empty() && circle().deal > 0
             ? say("cards.bigtwo.leads", {{"player", wording_.name(circle().active)}})
             : " "});
    scene.have_passed = board().passed;

    const bool must_pass = takes_moves() && actions().size() == 1 && allows({bigtwo::Move::pass});
    scene.buttons.push_back(
        {Place::Kind::play, main_button,
         say(circle().active == me_ ? "cards.bigtwo.play" : "table.their_turn"),
         allows({bigtwo::Move::play, held_.raised}) ? Emphasis::primary : Emphasis::inert});
    scene.buttons.push_back({Place::Kind::pass, side_button(0, Part::left),
                             say("cards.bigtwo.pass"),
                             must_pass                      ? Emphasis::urgent
                             : allows({bigtwo::Move::pass}) ? Emphasis::plain
                                                            : Emphasis::inert});
    scene.buttons.push_back({Place::Kind::find_play, side_button(0, Part::right),
                             say("cards.bigtwo.find_play"),
                             takes_moves() ? Emphasis::plain : Emphasis::inert});
    scene.prompt = prompt();
    scene.raised_make = shape_of(offered());
    scene.standing = say(
        "cards.bigtwo.standing",
        {{"deal", std::to_string(circle().deal)}, {"deals", std::to_string(view().options.deals)}});
}

}  // namespace cardhall::ui::cards
