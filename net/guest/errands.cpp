#include "net/guest/errands.hpp"

#include "engine/match/journal.hpp"
#include "net/compression.hpp"
#include "net/guest/attendance.hpp"
#include "net/reasons.hpp"

namespace cardhall::net {
namespace {

constexpr std::size_t most_errands = 1'000;
constexpr std::size_t bytes_between_reports = 100'000;
/// A host cannot fill the disk by naming ever more packs.
constexpr std::size_t most_packs_of_a_visit = 4 * max_room_packs;

PackProgress store_pack(Shelf& shelf, const Seal& hash, const std::string& bundle) {
    const Result<PackInfo> stored =
        bundle.empty() ? fail("the host no longer has it") : shelf.store(hash, bundle);
    PackProgress progress{hash, bundle.size(), bundle.size(), true};
    if (!stored)
        progress.failure =
            cleaned(message_for(Reason::pack_failed, {{"cause", stored.error().text}}));
    return progress;
}

Audit check_own_journal(Shelf& shelf, MatchId match, std::string_view text) {
    const Result<Journal> journal = parse_journal(text);
    if (!journal) return unaudited(match, journal.error().text);
    const JournalHeader& header = journal->header;
    const auto ruleset = shelf.ruleset({header.game, header.options, {header.packs}});
    if (!ruleset) return unaudited(match, ruleset.error().text);
    return audit_own_deal(match, *journal, **ruleset);
}

Audit check_journal(Shelf& shelf, MatchId match, const std::optional<Testimony>& testimony,
                    const std::string& parcel, const Errands::Client& client) {
    lower_thread_priority();
    const std::optional<std::string> journal = decompress(parcel, max_journal_bytes);
    if (!journal) return {match, Fairness::unverified, {"audit.no_journal"}};
    if (client.is_host && !(testimony && testimony->promise.commitment))
        return check_own_journal(shelf, match, *journal);
    if (!testimony) return unaudited(match, "this client has no record of it");
    const auto ruleset = shelf.ruleset(testimony->promise.started->rules);
    if (!ruleset) return unaudited(match, ruleset.error().text);
    // The verdict does not depend on whether a copy can be kept.
    if (const std::optional<Path>& folder = client.journal_folder;
        folder && !client.is_host && keep_pool(*folder, **ruleset))
        static_cast<void>(replace_file(new_journal_path(*folder, (*ruleset)->game()), *journal));
    return audit(*testimony, *journal, **ruleset);
}

}  // namespace

Errands::Errands(Shelf& shelf, Mailbox& mailbox, Witness& witness, Client client)
    : shelf_(shelf), mailbox_(mailbox), witness_(witness), client_(std::move(client)) {}

void Errands::need(const Want& want) {
    if (wanted_.size() < most_errands && std::ranges::count(wanted_, want) == 0)
        wanted_.push_back(want);
}

void Errands::need_pack(const Seal& hash) {
    if (settled_packs_.contains(hash) || settled_packs_.size() >= most_packs_of_a_visit) return;
    settled_packs_.insert(hash);
    if (!shelf_.find(hash)) need({.pack = hash});
}

void Errands::need_journal(MatchId match) {
    audited_.contains(match) ? receipts_.push_back(match) : need({.journal = match});
}

bool Errands::awaits_any(const std::vector<Seal>& packs) const {
    return std::ranges::any_of(
        packs, [&](const Seal& hash) { return std::ranges::count(wanted_, Want{hash}) > 0; });
}

Result<> Errands::send(const Want& want) {
    if (!want.pack || sender_.is_busy()) return fail("it asks for a parcel out of order");
    const auto read = [&shelf = shelf_, hash = *want.pack] { return shelf.bundle(hash); };
    sender_.start(offered_.contains(*want.pack) ? load_cargo(read) : empty_cargo());
    return {};
}

Result<> Errands::receive(std::string_view packet) {
    if (!receiver_) return fail("nobody asked for a parcel");
    if (Result<> added = receiver_->add(packet); !added) return added;
    const Want want = receiver_->want();
    const std::size_t received = receiver_->received();
    if (want.pack && (received == 0 || received - reported_ >= bytes_between_reports)) {
        reported_ = received;
        mailbox_.tell(PackProgress{*want.pack, received, receiver_->size()});
    }
    if (!receiver_->is_whole()) return {};
    check(want, receiver_->take());
    receiver_.reset();
    return {};
}

void Errands::check(const Want& want, std::string bytes) {
    const Testimony* found = want.journal ? witness_.find(*want.journal) : nullptr;
    checking_ =
        std::async(std::launch::async,
                   [&shelf = shelf_, want, parcel = std::move(bytes), client = client_,
                    testimony = found ? std::optional(*found) : std::nullopt]() -> RoomNotice {
                       if (want.pack) return store_pack(shelf, *want.pack, parcel);
                       return check_journal(shelf, *want.journal, testimony, parcel, client);
                   });
}

bool Errands::tend(Line* line) {
    std::optional<MatchId> audited;
    if (is_done(checking_)) {
        mailbox_.tell(checking_.get());
        audited = wanted_.front().journal;
        wanted_.pop_front();
    }
    if (audited) {
        witness_.forget(*audited);
        audited_.insert(*audited);
        receipts_.push_back(*audited);
    }
    if (line == nullptr) return audited.has_value();

    for (const MatchId match : std::exchange(receipts_, {})) line->send(Receipt{match});
    sender_.pump(*line);
    if (!wanted_.empty() && !receiver_ && !checking_.valid()) {
        const Want& want = wanted_.front();
        receiver_.emplace(want, want.pack ? max_bundle_bytes : max_journal_bytes);
        line->send(want);
    }
    return audited.has_value();
}

void Errands::interrupt() {
    receiver_.reset();
    sender_ = {};
}

}  // namespace cardhall::net
