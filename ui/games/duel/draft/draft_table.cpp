#include "ui/games/duel/draft/draft_table.hpp"

#include "engine/core/fields.hpp"
#include "engine/games/duel/draft/building.hpp"
#include "ui/games/duel/art/card_list.hpp"
#include "ui/games/duel/draft/paint.hpp"
#include "ui/scene/animator.hpp"

namespace cardhall::ui::draft {
namespace {

/// A card that is enlarged at once would hide the next one that the pointer is on its way to.
constexpr Time zoom_wait{450};

class DraftTable final : public GameTable {
public:
    DraftTable(const Ruleset& ruleset, const TableSetup& setup)
        : authority_(setup.authority),
          ratings_(duel::draft::ratings_of(ruleset)),
          model_{setup.drawing, duel::draft::supply_of(ruleset), setup.player()} {}

    void take_over_from(const GameTable& old) override {
        const auto* draft = dynamic_cast<const DraftTable*>(&old);
        if (draft == nullptr || draft->model_.supply != model_.supply) return;
        model_.view = draft->model_.view;
        model_.deck = draft->model_.deck;
    }

    Result<> take(const Update& update, Time now) override {
        Result<duel::draft::View> view = from_json<duel::draft::View>(update.view, *model_.supply);
        if (!view) return fail(view.error());
        const auto is_too_large = [](const duel::draft::SeatView& seat) {
            return seat.booster.size() > duel::draft::booster_size ||
                   seat.pool.size() > duel::draft::Cards::capacity ||
                   seat.deck.cards.size() > duel::draft::Cards::capacity;
        };
        if (view->turn < 1 || view->seats.size() > max_seats ||
            std::ranges::any_of(view->seats, is_too_large))
            return fail("the view is not that of a draft");
        const bool is_new_turn = view->turn != model_.view.turn;
        if (is_new_turn) send_booster_on(now, !update.catching_up);
        model_.view = std::move(*view);
        if (is_new_turn) begin_turn(now, !update.catching_up);
        decision_ = update.decision;
        // Another seat's move may come between the player's and its answer.
        is_sent_ = is_sent_ && !is_new_turn && !update.catching_up;
        has_moves_ = !update.actions.empty() && model_.player && model_.own() != nullptr;
        model_.is_asked = has_moves_ && !is_sent_;
        return {};
    }

    void take(const Refused& refused, Time now) override {
        is_sent_ = false;
        model_.is_asked = has_moves_;
        model_.refusal = refused.reason;
        model_.drawing.speaker.play(Sound::refusal, now);
    }
    void take(const Roster& roster) override { model_.roster = roster; }
    void cut_off(Time) override { model_.is_asked = has_moves_ = is_sent_ = false; }
    bool awaits_player() const override { return model_.is_asked; }

    void show_hint(const std::optional<Hint>& hint) override {
        const auto move = from_json<duel::draft::Action>(
                              hint && hint->move ? *hint->move : RawJson{"{}"}, *model_.supply)
                              .value_or(duel::draft::Action{});
        model_.hint = hint ? hint->text : "";
        model_.hinted = move.card != CardId::none ? move.card : move.deck.hero;
    }

    void on(const Gesture& gesture, Time now) override {
        using enum Gesture::Kind;
        if (gesture.kind == cancel) model_.selected.reset();
        const std::optional<Spot> spot =
            gesture.kind == leave || gesture.kind == cancel ? std::nullopt : spot_at(gesture.at);
        const std::string id = spot ? spot->id() : "";
        if (std::exchange(hovered_, id) != id)
            zooms_at_ = gesture.kind == drift ? Time::max() : now + zoom_wait;
        if (gesture.kind == click && spot && spot->is_live && !is_playing_back())
            act_on(*spot, now);
    }

    void on(Command command, Time now) override {
        if (command != Command::confirm) return;
        for (const Spot& spot : arrange(model_)) {
            if ((spot.kind == SpotKind::take || spot.kind == SpotKind::done) && spot.is_live)
                act_on(spot, now);
        }
    }

    bool back() override { return std::exchange(model_.selected, std::nullopt).has_value(); }

    std::vector<FocusStop> focus_stops() const override {
        std::vector<FocusStop> stops;
        for (const Spot& spot : arrange(model_)) {
            const bool is_first =
                spot.kind == SpotKind::booster ? spot.number == 0 : spot.kind == SpotKind::suggest;
            stops.push_back({spot.id(), spot.rect, spot.rect.centre(),
                             !spot.is_live ? Standing::idle
                             : is_first    ? Standing::first
                                           : Standing::live});
        }
        return stops;
    }
    bool is_holding() const override { return false; }

    bool tick(Time now) override {
        animator_.set_jumping(model_.drawing.settings.reduced_motion);
        const bool was_moving = std::exchange(is_moving_, animator_.busy(now));
        if (!is_moving_) passed_.clear();
        const bool was_zoomed = std::exchange(is_zoomed_, !hovered_.empty() && now >= zooms_at_);
        const std::optional<double> rated =
            std::exchange(model_.rating_done, model_.player ? ratings_->progress() : std::nullopt);
        const bool needs_deck = model_.is_asked && model_.view.stage == Stage::building &&
                                !model_.rating_done && model_.deck == duel::Deck{};
        if (needs_deck) suggest(CardId::none);
        return was_moving || is_moving_ || was_zoomed != is_zoomed_ ||
               rated != model_.rating_done || needs_deck;
    }

    void draw(Time now) override {
        paint_surroundings(model_);
        const std::vector<Spot> spots = arrange(model_);
        for (const Spot& spot : spots) {
            const bool is_hovered = spot.id() == hovered_;
            if (spot.kind != SpotKind::booster) {
                paint_spot(model_, spot, is_hovered);
            } else {
                const Stance stance = animator_.stance({model_.view.turn, spot.number}, now)
                                          .value_or(Pose{spot.rect.centre(), spot.rect.size()});
                paint_booster_card(model_, spot, stance, is_hovered);
            }
        }
        for (const auto& [id, card] : passed_) {
            // It is drawn from the picture that it had, and not painted afresh for where it ends.
            if (const std::optional<Pose> pose = animator_.pose(id, now);
                pose && animator_.moving(id, now))
                model_.faces.draw_face(model_.faces.printed(card), FaceForm::card,
                                       Stance(*pose, {pose->centre, layout::card}));
        }
        const auto hovered = std::ranges::find(spots, hovered_, &Spot::id);
        if (is_zoomed_ && hovered != spots.end() && hovered->card != CardId::none)
            paint_enlarged(model_.drawing, model_.pool(), model_.faces, hovered->card,
                           hovered->rect);
    }

    Margins margins() const override { return {layout::log, layout::moves, {118, 420}}; }
    Rect plate_of(Seat seat) const override { return layout::plate(model_, seat); }
    bool has_conceded(Seat seat) const override {
        return index_of(seat) < model_.view.seats.size() &&
               model_.view.seats[index_of(seat)].has_left;
    }
    // A tournament follows in place of a result.
    void draw_emblem(Seat, const Box&, bool) override {}
    std::vector<TallyLine> tally() const override { return {}; }
    std::string ending() const override { return {}; }
    CardKey hovered_card() const override { return CardKey::none; }
    std::optional<Box> box_of(CardKey) const override { return std::nullopt; }
    bool is_playing_back() const override { return is_moving_; }

private:
    using CardInTurn = std::pair<int, std::size_t>;

    [[nodiscard]] std::optional<Spot> spot_at(Point point) const {
        for (const Spot& spot : arrange(model_)) {
            if (spot.rect.contains(point)) return spot;
        }
        return std::nullopt;
    }

    /// Small, at the plate of the seat that the booster of this turn goes to, or came from.
    [[nodiscard]] Pose at_neighbour(int turn, bool is_next) const {
        const std::size_t count = model_.view.seats.size();
        const std::size_t step = duel::draft::passes_left(turn) == is_next ? 1 : count - 1;
        return {plate_of(seat_at((index_of(*model_.view.viewer.seat) + step) % count)).centre(),
                layout::card * 0.2F, 0, 1, 1};
    }

    void send_booster_on(Time now, bool is_shown) {
        animator_.remove_if([](const CardInTurn&) { return true; });
        passed_.clear();
        const duel::draft::SeatView* own = model_.own();
        if (!is_shown || own == nullptr) return;
        for (std::size_t i = 0; i < own->booster.size(); ++i) {
            const CardId card = own->booster[i];
            const bool is_kept = own->has_moved && !own->pool.empty() ? card == own->pool.back()
                                                                      : model_.selected == i;
            const CardInTurn id{model_.view.turn, i};
            animator_.place(id,
                            {layout::booster_card(i, own->booster.size()).centre(), layout::card});
            animator_.move(
                id,
                is_kept ? Pose{layout::column(layout::picks, model_.pool()[card].cost).centre(),
                               layout::card * 0.4F}
                        : at_neighbour(model_.view.turn, /*is_next=*/true),
                now);
            passed_.emplace_back(id, card);
        }
    }

    void begin_turn(Time now, bool is_shown) {
        const int turn = model_.view.turn;
        const duel::draft::SeatView* own = model_.own();
        model_.selected.reset();
        model_.refusal.reset();
        zooms_at_ = Time::max();
        if (model_.view.stage == Stage::picking) model_.deck = {};
        if (!is_shown || own == nullptr) return;
        const bool is_opened = duel::draft::pick_of(turn) == 1;
        for (std::size_t i = 0; i < own->booster.size(); ++i) {
            animator_.place({turn, i}, is_opened
                                           ? Pose{layout::cloth.centre(), layout::card, 0, 1, 1}
                                           : at_neighbour(turn, /*is_next=*/false));
            animator_.move({turn, i},
                           {layout::booster_card(i, own->booster.size()).centre(), layout::card},
                           now);
        }
        is_moving_ = animator_.busy(now);
        model_.drawing.speaker.play(is_opened ? Sound::radiance : Sound::deal, now);
    }

    void suggest(CardId hero) {
        model_.deck = suggested_deck(*model_.supply, ratings_->ratings(), model_.own()->pool, hero);
    }

    /// The deck stays as it is if it can, and is otherwise built afresh for that hero.
    void pick_hero(CardId hero) {
        model_.deck.hero = hero;
        const auto clashes = [&](CardId card) { return is_off_colour(model_, card); };
        if (std::ranges::any_of(model_.deck.cards, clashes) && !model_.rating_done) suggest(hero);
    }

    void send(duel::draft::Action action) {
        action.seat = *model_.player;
        is_sent_ = true;
        model_.is_asked = false;
        authority_.submit({decision_, to_json(action, *model_.supply)});
    }

    void act_on(const Spot& spot, Time now) {
        std::vector<CardId>& deck = model_.deck.cards;
        model_.refusal.reset();
        model_.drawing.speaker.play(Sound::click, now);
        switch (spot.kind) {
            case SpotKind::booster:
                if (std::exchange(model_.selected, spot.number) == spot.number)
                    send({.card = spot.card});
                break;
            case SpotKind::take: send({.card = model_.own()->booster.at(*model_.selected)}); break;
            case SpotKind::deck: deck.erase(std::ranges::find(deck, spot.card)); break;
            case SpotKind::spare:
                if (deck.size() < duel::draft::Cards::capacity) deck.push_back(spot.card);
                break;
            case SpotKind::hero: pick_hero(spot.card); break;
            case SpotKind::more_heroes: model_.first_hero += layout::heroes_on_a_page; break;
            case SpotKind::suggest: suggest(CardId::none); break;
            case SpotKind::done: send({.deck = model_.deck}); break;
            case SpotKind::pick: break;
        }
    }

    Authority& authority_;
    std::shared_ptr<const duel::draft::RatingStore> ratings_;
    Model model_;
    DecisionId decision_{};
    bool has_moves_ = false;
    bool is_sent_ = false;
    std::string hovered_;  ///< the id of a spot
    Time zooms_at_ = Time::max();
    bool is_zoomed_ = false;
    Animator<CardInTurn> animator_;
    std::vector<std::pair<CardInTurn, CardId>> passed_;  ///< of the last turn, on their way out
    bool is_moving_ = false;
};

}  // namespace

std::unique_ptr<GameTable> make_table(const Ruleset& ruleset, const TableSetup& setup) {
    return std::make_unique<DraftTable>(ruleset, setup);
}

}  // namespace cardhall::ui::draft
