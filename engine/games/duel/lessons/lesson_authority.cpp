#include "engine/games/duel/lessons/lesson_authority.hpp"

#include "engine/core/fields.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/match/replay.hpp"

namespace cardhall::duel {
namespace {

constexpr Seat player_seat{0};

}  // namespace

LessonAuthority::LessonAuthority(Lesson lesson) : lesson_(std::move(lesson)) {
    ask_rematch();
}

void LessonAuthority::ask_rematch() {
    const auto first = static_cast<DecisionId>(match_ ? index_of(match_->decision()) + 1 : 1);
    // It has been played through once already, when it was opened.
    match_ =
        branch(lesson_.start.recording, 0, *lesson_.start.ruleset, {std::vector<Player>(2), first})
            .value();
    first_turn_ = match_->turn();
    made_.clear();
    captions_read_ = 0;
    send_start();
}

void LessonAuthority::send_start() {
    notices_.emplace_back(Started{{}, {"duel"}, Viewer::at(player_seat)});
    tell(match_->catch_up(Viewer::at(player_seat), DecisionId{}));
}

RawJson LessonAuthority::written(const Action& action) const {
    return to_json(action, *pool_of(*lesson_.start.ruleset));
}

std::optional<Action> LessonAuthority::read(const RawJson& action) const {
    const auto known = from_json<Action>(action, *pool_of(*lesson_.start.ruleset));
    return known ? std::optional(*known) : std::nullopt;
}

const LessonMove* LessonAuthority::scripted() const {
    return made_.size() < lesson_.moves.size() ? &lesson_.moves[made_.size()] : nullptr;
}

const Caption* LessonAuthority::caption() const {
    const LessonMove* next = scripted();
    return next != nullptr && captions_read_ < next->captions.size()
               ? &next->captions[captions_read_]
               : nullptr;
}

bool LessonAuthority::awaits_click() const {
    return caption() != nullptr && !caption()->is_about_move;
}

void LessonAuthority::go_on() {
    if (!awaits_click()) return;
    ++captions_read_;
    tell(match_->standing(Viewer::at(player_seat)));
}

LessonAuthority::Standing LessonAuthority::standing() const {
    if (const std::optional<Outcome> outcome = match_->outcome())
        return outcome->winners == std::vector{player_seat} ? Standing::won : Standing::lost;
    return lesson_.is_guided || match_->turn() == first_turn_ ? Standing::open : Standing::lost;
}

float LessonAuthority::progress() const {
    return static_cast<float>(made_.size()) / static_cast<float>(lesson_.moves.size());
}

std::optional<RawJson> LessonAuthority::next_move() const {
    const LessonMove* next = scripted();
    if (next == nullptr || next->seat != player_seat || awaits_click()) return std::nullopt;
    const bool is_on_course =
        lesson_.is_guided || std::ranges::equal(made_, std::span(lesson_.moves).first(made_.size()),
                                                {}, {}, &LessonMove::action);
    return is_on_course ? std::optional(written(next->action)) : std::nullopt;
}

/// A guide leaves open the moves of one card, so that a wrong target is refused with a message.
void LessonAuthority::tell(Update update) {
    const LessonMove* next = scripted();
    std::erase_if(update.actions, [&](const RawJson& one) {
        if (!lesson_.is_guided) return standing() != Standing::open;
        const Action action = read(one).value();
        return next == nullptr || next->is_implied || awaits_click() ||
               action.kind != next->action.kind || action.card != next->action.card;
    });
    update.can_undo = false;
    notices_.emplace_back(std::move(update));
}

std::optional<Message> LessonAuthority::make(Seat seat, const Intent& intent) {
    if (std::optional<Message> refusal = match_->submit(seat, intent)) return refusal;
    made_.push_back(read(intent.action).value());
    captions_read_ = 0;
    tell(match_->update_for(Viewer::at(player_seat)));
    return std::nullopt;
}

void LessonAuthority::submit(const Intent& intent) {
    std::optional<Action> action = read(intent.action);
    const LessonMove* next = scripted();
    // Any place in the row will do.
    if (action && next != nullptr && action->kind == ActionKind::play)
        action->index = next->action.index;
    const bool is_allowed = lesson_.is_guided
                                ? next != nullptr && !awaits_click() && action == next->action
                                : standing() == Standing::open;
    if (const auto refusal = is_allowed ? make(player_seat, intent) : Message{"lesson.not_that"})
        notices_.emplace_back(Refused{intent.decision, *refusal});
}

bool LessonAuthority::can_undo() const {
    return !lesson_.is_guided && !made_.empty();
}

void LessonAuthority::undo(DecisionId decision) {
    const auto steps = match_->way_back(player_seat, decision);
    if (!can_undo() || !steps || !match_->rewind(*steps)) return;
    made_.resize(made_.size() - std::min(*steps, made_.size()));
    send_start();
}

void LessonAuthority::concede() {
    if (match_->concede(player_seat)) tell(match_->update_for(Viewer::at(player_seat)));
}

std::vector<Notice> LessonAuthority::poll() {
    if (!notices_.empty() || is_watching_ || standing() != Standing::open || awaits_click())
        return std::exchange(notices_, {});
    const Seat seat = match_->to_act().value();
    std::optional<RawJson> move;
    if (const LessonMove* next = scripted(); lesson_.is_guided && next != nullptr) {
        if (seat != player_seat || next->is_implied) move = written(next->action);
    } else if (seat != player_seat) {
        const Update asked = match_->standing(Viewer::at(seat));
        move = asked.actions.at(lesson_.start.ruleset->way_to_pass(asked).value_or(0));
    }
    // A guide's move fails only if the place that the player gave a card has changed the game.
    if (move && make(seat, {match_->decision(), *move, true})) concede();
    return std::exchange(notices_, {});
}

}  // namespace cardhall::duel
