#include "engine/games/duel/draft/ruleset.hpp"

#include "engine/games/duel/draft/building.hpp"
#include "engine/games/duel/draft/picking.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "engine/module/ruleset_of.hpp"

namespace cardhall::duel::draft {
namespace {

struct RatedSupply {
    RatedSupply(Supply cards, const Folders& folders)
        : supply(std::move(cards)), store(supply, folders) {}

    Supply supply;
    RatingStore store;
};

class DraftRuleset final : public RulesetOf<Draft> {
public:
    explicit DraftRuleset(const std::shared_ptr<const RatedSupply>& rated)
        : RulesetOf({rated, &rated->supply}), store(rated, &rated->store) {}

    std::string_view pool() const override { return rules().pool->source; }
    std::string_view pool_hash() const override { return rules().pool->hash; }
    std::optional<double> preparation() const override { return store->progress(); }
    bool leads_to_tournament() const override { return true; }

    TournamentField field_in(const RawJson& view) const override {
        TournamentField field{std::string(Duel::id), to_json(rules().pool->options),
                              rules().options.is_best_of_three ? 3 : 1};
        const View end = from_json<View>(view, rules()).value();
        for (const SeatView& seat : end.seats) {
            const bool takes_part = !seat.has_left && seat.deck.hero != CardId::none;
            field.entries.push_back(takes_part ? to_json(seat.deck, rules()) : RawJson{});
        }
        return field;
    }

    const std::shared_ptr<const RatingStore> store;

private:
    Entry starter(RandomStream&) const override { return {}; }

    BotDecision think(BotLevel level, const View& view, std::span<const Action> actions,
                      RandomStream& random, const SearchBudget&) const override {
        const Seat seat = actions.front().seat;
        // A view comes from a host, which need not be honest.
        if (index_of(seat) >= view.seats.size()) return {};
        const std::vector<CardId>& pool = view.seats[index_of(seat)].pool;
        if (view.stage == Stage::picking) {
            std::vector<CardId> booster;
            std::ranges::transform(actions, std::back_inserter(booster), &Action::card);
            return {pick_for(level, rules(), store->ratings(), pool, booster, random)};
        }
        const Action best{seat, {}, suggested_deck(rules(), store->ratings(), pool)};
        const auto same_hero = std::ranges::find(actions, best.deck.hero,
                                                 [](const Action& one) { return one.deck.hero; });
        return {.pick = static_cast<std::size_t>(same_hero - actions.begin()) % actions.size(),
                .unlisted = to_json(best, rules())};
    }

    bool is_pass(const Action&) const override { return false; }
    /// A replay stops at each of its viewer's boosters and picks.
    bool is_news(const Event& event) const override {
        return event.kind == EventKind::began || !event.cards.empty();
    }

    [[nodiscard]] std::string names_of(std::span<const CardId> cards,
                                       const Catalogue& catalogue) const {
        std::string names;
        for (const CardId card : cards)
            names += (names.empty() ? "" : catalogue.say("room.comma")) +
                     rules()[card].name(catalogue.language());
        return names;
    }

    std::string word(const Event& event, const WordingContext& wording) const override {
        const Catalogue& catalogue = wording.catalogue;
        if (event.kind == EventKind::began)
            return stage_text(catalogue, event.stage.value_or(Stage::picking), event.turn);
        const bool is_hidden = event.kind == EventKind::picked && event.cards.empty();
        return catalogue.say(is_hidden ? "draft.event.picked_unseen"
                                       : "draft.event." + std::string(name_of(event.kind)),
                             {{"player", wording.name(event.seat.value_or(Seat{}))},
                              {"cards", names_of(event.cards, catalogue)}});
    }

    std::string word(const Action& action, const View&,
                     const WordingContext& wording) const override {
        const bool is_pick = action.card != CardId::none;
        return wording.catalogue.say(
            is_pick ? "draft.action.take" : "draft.action.build",
            {{"card", rules()[is_pick ? action.card : action.deck.hero].name(
                          wording.catalogue.language())}});
    }
};

}  // namespace

SharedRuleset make_ruleset(Supply supply, const Folders& folders) {
    return std::make_shared<DraftRuleset>(
        std::make_shared<const RatedSupply>(std::move(supply), folders));
}

std::shared_ptr<const Supply> supply_of(const Ruleset& ruleset) {
    return dynamic_cast<const DraftRuleset&>(ruleset).shared_rules();
}

std::shared_ptr<const RatingStore> ratings_of(const Ruleset& ruleset) {
    return dynamic_cast<const DraftRuleset&>(ruleset).store;
}

std::string stage_text(const Catalogue& catalogue, Stage stage, int turn) {
    return catalogue.name(
        "draft.stage", stage,
        {{"round", std::to_string(round_of(turn))}, {"pick", std::to_string(pick_of(turn))}});
}

}  // namespace cardhall::duel::draft
