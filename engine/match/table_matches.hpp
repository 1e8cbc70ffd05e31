#pragma once

#include "engine/match/match.hpp"
#include "engine/match/table_deal.hpp"
#include "engine/match/table_options.hpp"

namespace cardhall {

/// The key for one of a table's uses of chance: from its seed if it has one, or else fresh.
[[nodiscard]] RandomKey table_key(const TableOptions& options, std::string_view purpose,
                                  std::uint32_t step = 0);

/// A table's matches, one after another: it starts, numbers, saves and restores them, and holds the
/// last one.
class TableMatches {
public:
    /// `options` must outlive this.
    explicit TableMatches(const TableOptions& options) : options_(options) {}

    /// The reason, if the game cannot start; then the last match stays.
    [[nodiscard]] std::optional<Message> start(const TableDeal& deal, const TableSeats& seats,
                                               bool is_practice);
    void take_up(Match match, SharedRuleset ruleset);
    /// Forgets the last match. Decisions are still numbered on from it.
    void clear();
    /// These two are as in `Table`, but leave the seats to the caller.
    [[nodiscard]] SavedTable save() const;
    [[nodiscard]] Result<> restore(const SavedTable& saved, SharedRuleset played);
    void release_hold() { is_held_ = false; }
    /// Why the match is not being saved, once for each match.
    [[nodiscard]] std::optional<Error> take_save_failure();

    /// Null before the first.
    [[nodiscard]] Match* last() { return match_ ? &*match_ : nullptr; }
    [[nodiscard]] const Match* last() const { return match_ ? &*match_ : nullptr; }
    [[nodiscard]] bool is_running() const { return match_ && !match_->outcome(); }
    /// See `Table::restore`.
    [[nodiscard]] bool is_held() const { return is_held_; }
    /// These three are of the last match.
    [[nodiscard]] MatchId id() const { return {options_.id, count_}; }
    [[nodiscard]] const SharedRuleset& ruleset() const { return ruleset_; }
    [[nodiscard]] const HouseRules& rules() const { return rules_; }
    [[nodiscard]] MatchId next_id() const { return {options_.id, count_ + 1}; }

private:
    [[nodiscard]] JournalTerms journal_terms() const;

    const TableOptions& options_;
    std::optional<Match> match_;
    SharedRuleset ruleset_;
    HouseRules rules_;
    std::uint32_t count_ = 0;
    DecisionId last_decision_{};  ///< of a match that was cleared away
    bool has_reported_failure_ = false;
    bool is_held_ = false;
};

}  // namespace cardhall
