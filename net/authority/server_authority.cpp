#include "net/authority/server_authority.hpp"

#include <atomic>
#include <mutex>

#include "net/host/fair_queue.hpp"
#include "net/host/guest_connections.hpp"
#include "net/host/room_clock.hpp"
#include "net/room/room_journal.hpp"
#include "net/transport/background_task.hpp"
#include "net/transport/reasons.hpp"

namespace cardhall::net {
namespace {

/// Timers, bots and transfers are seen to no more often than this, however many messages come: it
/// takes a look at every table and every connection.
constexpr Millis upkeep_interval{4};

std::size_t capacity_for(const ServerPlan& plan) {
    return plan.host ? hosted_capacity : served_capacity;
}

Result<RoomJournal> claim_room(const LanOptions& options, bool has_host, const RoomId& id) {
    if (!options.data_folder) return fail("there is no data folder");
    return RoomJournal::claim(rooms_folder(*options.data_folder, has_host), id);
}

/// A room as it starts: new, or as it was saved.
struct RoomOrigin {
    StoredRoom stored{RoomKeys::fresh()};
    std::optional<RoomJournal> journal;
};

Result<RoomOrigin> origin_of(const LanOptions& options, const ServerPlan& plan) {
    if (!plan.resume) return RoomOrigin{};
    Result<RoomJournal> journal = claim_room(options, plan.host.has_value(), *plan.resume);
    Result<StoredRoom> stored = journal ? journal->read() : fail(journal.error());
    if (!stored) return fail(stored.error());
    return RoomOrigin{std::move(*stored), std::move(*journal)};
}

}  // namespace

class ServerAuthority::Service {
public:
    Service(Transport transport, GameSource& games, const LanOptions& options,
            const ServerPlan& plan, const RoomKeys& keys)
        : transport_(std::move(transport)),
          local_(transport_.local()),
          games_(games),
          options_(options),
          has_host_(plan.host.has_value()),
          keys_(keys),
          room_(games, options.table, options.times, capacity_for(plan), keys) {}
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;

    ~Service() {
        is_stopped_ = true;
        waker_.wake();
        thread_.reset();
    }

    std::optional<Message> start(const ServerPlan& plan, RoomOrigin origin) {
        journal_ = std::move(origin.journal);
        if (plan.resume) resume(origin.stored.record);
        if (plan.host) room_.admit_host(plan.host->name, plan.host->token);
        if (std::optional<Message> refusal = configure(plan)) return refusal;
        open_journal();
        open_beacon();
        thread_.emplace([this] { run(); });
        return std::nullopt;
    }

    [[nodiscard]] Endpoint local() const { return local_; }
    [[nodiscard]] const RoomKeys& keys() const { return keys_; }
    [[nodiscard]] std::size_t resumed_matches() const { return resumed_matches_; }
    [[nodiscard]] std::vector<Message> take_remarks() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(remarks_, {});
    }

private:
    void resume(const RoomRecord& record) {
        for (const Error& fault : room_.restore(record))
            remark(message_because(Reason::match_unresumed, fault));
        resumed_matches_ = room_.record().unfinished_matches();
    }

    std::optional<Message> configure(const ServerPlan& plan) {
        const RoomSettings& saved = room_.view().settings;
        request::ChangeRoom wish{saved.name, saved.settles_absences, saved.cards()};
        if (!plan.resume || !has_host_) {
            wish = {plan.room_name, plan.settles_absences, {.banned = plan.banned}};
            for (const PackInfo& pack : games_.packs().installed()) {
                if (wish.cards.packs.size() + 1 < max_room_packs)
                    wish.cards.packs.push_back(pack.hash);
                else
                    remark(message_for(
                        Reason::pack_left_out,
                        {{"pack", pack.id}, {"most", std::to_string(max_room_packs - 1)}}));
            }
            for (const Error& fault : games_.packs().unshared())
                remark(message_because(Reason::pack_unshared, fault));
            if (keys_.password && plan.password.empty())
                remark(message_for(Reason::password_dropped));
            keys_.password.reset();
            if (!plan.password.empty()) {
                const Result<PasswordKey> key = key_from_password(plan.password, keys_.salt);
                if (!key) return message_because(Reason::no_socket, key.error());
                keys_.password = *key;
            }
        }
        std::optional<Message> refusal = room_.configure(wish, keys_.password.has_value());
        // A resumed room is better off with its old settings than closed.
        if (refusal && plan.resume) remark(*std::exchange(refusal, std::nullopt));
        if (room_.has_cards_waiting()) remark(message_for(Reason::cards_wait));
        return refusal;
    }

    void open_journal() {
        if (!options_.data_folder) return;
        if (!journal_) {
            Result<RoomJournal> journal = claim_room(options_, has_host_, keys_.id);
            if (!journal) return note_saving(fail(journal.error()));
            journal_ = std::move(*journal);
        }
        note_saving(journal_->begin({keys_, room_.record()}));
    }

    void note_saving(const Result<>& saved) {
        if (!std::exchange(is_unsaved_, !saved) && !saved)
            remark(message_because(Reason::room_unsaved, saved.error()));
    }

    void open_beacon() {
        if (options_.discovery_port == 0) return;
        auto beacon = Beacon::open(*options_.discovery_scope(), advert());
        if (!beacon) return remark(message_because(Reason::undiscoverable, beacon.error()));
        beacon_ = std::move(*beacon);
    }

    [[nodiscard]] Advert advert() const {
        const RoomView& view = room_.view();
        return {protocol_version,   keys_.id,         view.settings.name,        local_.port,
                view.people.size(), room_.capacity(), keys_.password.has_value()};
    }

    void remark(const Message& text) {
        if (has_host_) return room_.tell_host(text);
        const std::scoped_lock lock(mutex_);
        remarks_.push_back(text);
    }

    /// Nobody is told anything that a crash could take back.
    void publish(GuestConnections& connections) {
        if (room_.take_has_changed()) {
            if (journal_) note_saving(journal_->keep(room_.record()));
            if (beacon_) beacon_->update(advert());
            room_.unseal_journals();
        }
        connections.send_outgoing();
    }

    void run() {
        GuestConnections connections(transport_, room_, games_, keys_, options_.timeouts.greeting);
        RoomClock clock(Clock::now(), RoomClock::Wall::now());
        publish(connections);
        Clock::time_point last_upkeep;
        bool has_handled = false;
        FairQueue queue;
        while (!is_stopped_) {
            const bool is_waiting =
                has_handled || room_.waits_for_bot() || connections.is_busy() || !queue.is_empty();
            for (TransportEvent& event :
                 transport_.service(waker_, is_waiting ? upkeep_interval : Transport::idle_wait)) {
                const PeerId peer = event.peer;
                if (!queue.add(std::move(event))) transport_.disconnect_now(peer);
            }
            if (const Clock::time_point now = Clock::now(); now - last_upkeep >= upkeep_interval) {
                last_upkeep = now;
                has_handled = false;
                do_upkeep(connections, clock.advance(now, RoomClock::Wall::now()));
            }
            has_handled |= handle_events(queue, connections);
        }
        close(connections);
    }

    /// Returns whether there was any event.
    bool handle_events(FairQueue& queue, GuestConnections& connections) {
        bool has_handled = false;
        for (Clock::time_point now = Clock::now(); const auto event = queue.next(now);) {
            has_handled = true;
            connections.handle(*event);
            publish(connections);
            const Clock::time_point began = std::exchange(now, Clock::now());
            if (!queue.charge(event->peer, began, now)) continue;
            // What is ready goes out, and what has come meanwhile is let in, before the next.
            waker_.wake();
            break;
        }
        return has_handled;
    }

    void do_upkeep(GuestConnections& connections, std::optional<Millis> elapsed) {
        elapsed ? room_.tick(*elapsed) : room_.excuse_everyone();
        for (const Error& fault : room_.take_faults())
            remark(message_because(Reason::table_fault, fault));
        publish(connections);
        connections.update();
        publish(connections);
        if (journal_) journal_->sync();
    }

    void close(GuestConnections& connections) {
        beacon_.reset();
        RoomRecord record = room_.record();
        record.settings.was_closed = true;
        const bool is_worth_keeping =
            record.unfinished_matches() > 0 || record.has_running_tournament();
        // Written afresh, because that waits for the disk.
        const bool is_kept =
            journal_ && is_worth_keeping && journal_->begin({keys_, std::move(record)});
        if (journal_ && !is_worth_keeping) journal_->remove();
        if (!journal_ || !is_worth_keeping) room_.drop_sealed_journals();
        connections.close(message_for(is_kept ? Reason::host_paused : Reason::host_quit));
    }

    Transport transport_;
    Endpoint local_;
    GameSource& games_;
    LanOptions options_;
    bool has_host_;
    RoomKeys keys_;
    Room room_;
    std::size_t resumed_matches_ = 0;
    std::optional<RoomJournal> journal_;
    bool is_unsaved_ = false;
    std::unique_ptr<Beacon> beacon_;

    std::mutex mutex_;
    std::vector<Message> remarks_;
    std::atomic<bool> is_stopped_ = false;
    Waker waker_;
    std::optional<BackgroundTask> thread_;
};

tl::expected<std::unique_ptr<ServerAuthority>, Message> ServerAuthority::open(
    GameSource& games, const LanOptions& options, const ServerPlan& plan) {
    auto transport = Transport::listen(options.transport(),
                                       GuestConnections::connections_for(capacity_for(plan)));
    if (!transport) return tl::unexpected(transport.error());
    Result<RoomOrigin> origin = origin_of(options, plan);
    if (!origin) return tl::unexpected(message_because(Reason::cannot_resume, origin.error()));
    auto service =
        std::make_unique<Service>(std::move(*transport), games, options, plan, origin->stored.keys);
    if (const std::optional<Message> failure = service->start(plan, std::move(*origin)))
        return tl::unexpected(*failure);
    return std::unique_ptr<ServerAuthority>(new ServerAuthority(std::move(service)));
}

ServerAuthority::ServerAuthority(std::unique_ptr<Service> service) : service_(std::move(service)) {}
ServerAuthority::~ServerAuthority() = default;

Endpoint ServerAuthority::endpoint() const {
    const Endpoint local = service_->local();
    return {local.ip == Ip{} ? own_machine : local.ip, local.port};
}

std::vector<std::string> ServerAuthority::addresses() const {
    const Endpoint local = service_->local();
    std::vector<std::string> all;
    for (const Ip ip : local.ip == Ip{} ? adapter_addresses() : std::vector<Ip>())
        all.push_back(Endpoint{ip, local.port}.to_text());
    if (all.empty()) all.push_back(endpoint().to_text());
    return all;
}

const RoomKeys& ServerAuthority::keys() const {
    return service_->keys();
}

std::size_t ServerAuthority::resumed_matches() const {
    return service_->resumed_matches();
}

std::vector<Message> ServerAuthority::take_remarks() {
    return service_->take_remarks();
}

}  // namespace cardhall::net
