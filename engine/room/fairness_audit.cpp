#include "engine/room/fairness_audit.hpp"

#include "engine/core/fields.hpp"
#include "engine/match/replay.hpp"
#include "engine/text/languages.hpp"

namespace cardhall {
namespace {

/// More than any tournament gives one player. A host that starts more cannot fill the memory.
constexpr std::size_t most_testimonies = 400;
constexpr std::size_t most_sightings = 100'000;
constexpr std::size_t most_entries = 16;

Digest digest_of(Update update, bool with_actions) {
    if (!with_actions) {
        update.actions.clear();
        update.can_undo = false;
    }
    return digest(to_json(update).text);
}

void bring(std::vector<Hash256>& entries, const RawJson& entry) {
    const Result<Json> json = parse_json(entry.text);
    if (!json || json->kind == Json::Kind::null) return;
    if (entries.size() == most_entries) entries.erase(entries.begin());
    entries.push_back(hash256_of(to_raw(*json).text));
}

struct Finding {
    Fairness fairness = Fairness::failed;
    std::string key;
    Error cause;
};

/// Whether the rules, the decks and the key are those that the host was bound to.
std::optional<Finding> check_deal(const Promise& promise, const JournalHeader& header,
                                  const Ruleset& ruleset) {
    const std::size_t seat = index_of(*promise.started->viewer.seat);
    if (header.game != ruleset.game() || header.options != ruleset.options() ||
        header.pool != ruleset.pool_hash() || seat >= header.entries.size())
        return Finding{.key = "other_rules"};
    if (!header.deal && !promise.commitment) return Finding{Fairness::unverified, "seeded"};
    if (!promise.commitment) return Finding{Fairness::unverified, "absent"};
    if (!header.deal || header.deal->pledges.size() != header.entries.size() ||
        header.deal->commitment(header.game, header.options, header.pool, header.entries) !=
            promise.commitment)
        return Finding{.key = "broke_commitment"};
    if (header.deal->key() != header.key) return Finding{.key = "other_key"};
    const bool has_decks = !ruleset.pool().empty();
    if (has_decks && !promise.entries.empty() &&
        std::ranges::count(promise.entries, hash256_of(header.entries[seat].text)) == 0)
        return Finding{.key = "other_deck"};
    if (promise.was_redealt) return Finding{Fairness::unverified, "redealt"};
    if (!promise.secret || header.deal->pledges[seat] != pledge_of(*promise.secret))
        return Finding{Fairness::unverified, "absent"};
    if (!header.deal->is_whole()) return Finding{Fairness::unverified, "secret_missing"};
    return std::nullopt;
}

/// Whether the journal follows the rules, and is the match that was shown.
std::optional<Finding> check_play(const AuditEvidence& testimony, const Journal& journal,
                                  const Ruleset& ruleset) {
    std::multimap<DecisionId, const Sighting*> unmatched;
    for (const Sighting& one : testimony.sightings) unmatched.emplace(one.decision, &one);
    bool differs = false;
    const Result<Match> match = rerun(journal, ruleset, [&](const Match& now) {
        for (auto [next, end] = unmatched.equal_range(now.decision()); next != end; ++next) {
            const Sighting& seen = *next->second;
            const Viewer viewer = testimony.promise.started->viewer;
            Update due = seen.since ? now.catch_up(viewer, *seen.since) : now.update_for(viewer);
            differs = differs || digest_of(std::move(due), seen.had_actions) != seen.digest;
        }
        unmatched.erase(now.decision());
    });
    if (!match) return Finding{.key = "broke_rules", .cause = match.error()};
    if (differs) return Finding{.key = "not_as_shown"};
    if (!unmatched.empty() || !match->outcome())
        return Finding{Fairness::unverified, "moves_missing"};
    return std::nullopt;
}

/// Adds the check of the play to that of the deal. The graver finding stands.
Audit conclude_audit(std::optional<Finding> finding, const AuditEvidence& testimony,
                     const Journal& journal, const Ruleset& ruleset) {
    if (!finding || finding->fairness != Fairness::failed) {
        const std::optional<Finding> of_play = check_play(testimony, journal, ruleset);
        if (of_play && (!finding || of_play->fairness == Fairness::failed)) finding = of_play;
    }
    if (!finding) finding = {Fairness::verified, "verified"};
    Audit result{testimony.promise.match, finding->fairness, {"audit." + finding->key}};
    if (finding->cause != Error()) {
        result.text.values["cause"] = in_english(finding->cause);
        result.text.cause = finding->cause;
    }
    return result;
}

}  // namespace

FairnessAudit::FairnessAudit(const std::vector<Promise>& kept) {
    for (const Promise& promise : kept) testimony_of(promise.match).promise = promise;
}

void FairnessAudit::hear(const Request& request) {
    if (std::holds_alternative<request::Sit>(request) ||
        std::holds_alternative<request::OpenTable>(request) ||
        std::holds_alternative<request::Stand>(request))
        table_entries_.clear();
    if (std::holds_alternative<request::Withdraw>(request)) tournament_entries_.clear();
    if (const auto* ready = std::get_if<request::Ready>(&request))
        bring(table_entries_, ready->entry);
    if (const auto* seat = std::get_if<request::QuickSeat>(&request))
        bring(table_entries_, seat->entry);
    if (const auto* enrol = std::get_if<request::Enrol>(&request))
        bring(tournament_entries_, enrol->entry);
}

Share FairnessAudit::answer(const Dealing& dealing, bool is_for_tournament) {
    // A deal that was dropped once the host knew this client's secret taints the next one.
    const auto is_dropped = [&](const auto& entry) {
        const Promise& other = entry.second.promise;
        return other.commitment && !other.started && other.match != dealing.match;
    };
    const bool follows_dropped = std::erase_if(matches_, is_dropped) > 0;
    Promise& promise = testimony_of(dealing.match).promise;
    if (promise.commitment && promise.commitment != dealing.commitment)
        promise = {.match = dealing.match, .was_redealt = true};
    promise.was_redealt = promise.was_redealt || follows_dropped;
    promise.entries = is_for_tournament ? tournament_entries_ : table_entries_;
    promise.commitment = dealing.commitment;
    if (dealing.commitment) return {.match = dealing.match, .secret = promise.secret};
    if (!promise.secret) promise.secret = RandomKey::fresh();
    return {.match = dealing.match, .pledge = pledge_of(*promise.secret)};
}

void FairnessAudit::see(const Started& started) {
    seen_.reset();
    last_seen_ = {};
    if (!started.viewer.seat) return;
    seen_ = started.match;
    std::optional<Started>& first = testimony_of(started.match).promise.started;
    if (!first) first = started;
}

void FairnessAudit::see(const Update& update) {
    const DecisionId since = std::exchange(last_seen_, update.decision);
    const auto found = seen_ ? matches_.find(*seen_) : matches_.end();
    if (found == matches_.end() || found->second.sightings.size() == most_sightings) return;
    const bool has_actions = !update.actions.empty();
    found->second.sightings.push_back({update.decision,
                                       update.catching_up ? std::optional(since) : std::nullopt,
                                       has_actions, digest_of(update, has_actions)});
}

const AuditEvidence* FairnessAudit::find(MatchId match) const {
    const auto found = matches_.find(match);
    if (found == matches_.end()) return nullptr;
    const std::optional<Started>& started = found->second.promise.started;
    return started && started->viewer.seat ? &found->second : nullptr;
}

std::vector<Promise> FairnessAudit::promises() const {
    std::vector<Promise> all;
    all.reserve(matches_.size());
    for (const auto& [match, testimony] : matches_) all.push_back(testimony.promise);
    return all;
}

AuditEvidence& FairnessAudit::testimony_of(MatchId match) {
    if (matches_.size() == most_testimonies && !matches_.contains(match))
        matches_.erase(matches_.begin());
    return matches_.try_emplace(match, AuditEvidence{{match}}).first->second;
}

Audit audit(const AuditEvidence& testimony, std::string_view journal, const Ruleset& ruleset) {
    const Result<Journal> read = parse_journal(journal);
    // One that is cut off before the deal proves no more than a missing one.
    const auto is_start = [](const Record& one) { return one.type == RecordType::start; };
    const MatchId match = testimony.promise.match;
    if (read ? std::ranges::none_of(read->records, is_start)
             : journal.find('\n') == std::string_view::npos)
        return {match, Fairness::unverified, {"audit.no_journal"}};
    if (!read) return {match, Fairness::failed, because("audit.broke_rules", read.error())};
    return conclude_audit(check_deal(testimony.promise, read->header, ruleset), testimony, *read,
                          ruleset);
}

Audit audit_own_deal(MatchId match, const Journal& journal, const Ruleset& ruleset) {
    const std::optional<DealProof>& deal = journal.header.deal;
    std::optional<Finding> finding;
    if (!deal)
        finding = {Fairness::unverified, "seeded"};
    else if (deal->key() != journal.header.key)
        finding = {.key = "other_key"};
    else if (!deal->is_whole())
        finding = {Fairness::unverified, "secret_missing"};
    return conclude_audit(finding, {{match}}, journal, ruleset);
}

Audit unaudited(MatchId match, const Error& cause) {
    return {match, Fairness::unverified, because("audit.unchecked", cause)};
}

}  // namespace cardhall
