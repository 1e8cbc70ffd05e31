// Runs one step again, and logs the abilities, checks and nodes between its events.

#include "engine/games/duel/inspect/step_logger.hpp"
#include "engine/games/duel/rules/progress.hpp"
#include "engine/games/duel/rules/run.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/inspect/shuffles.hpp"

namespace cardhall::duel {
namespace {

/// Whether `node` takes over the frame of `outer`, as a branch does.
bool is_branch_of(const Node& outer, NodeId node) {
    return outer.then == node || outer.otherwise == node ||
           std::ranges::count(outer.branches, node, &Branch::effect) > 0;
}

class LogTracer final : public Tracer {
public:
    LogTracer(const TraceText& words, const State& state, const std::vector<Event>& events,
              StepLogger& logger)
        : words_(words), pool_(words.pool), state_(state), events_(events), logger_(logger) {}

    /// Logs the events since the last call.
    void catch_up() {
        for (; heard_ < events_.size(); ++heard_) {
            const std::optional<Event> event = seen_by(events_[heard_], words_.viewer);
            if (!event) continue;
            cause_ = logger_.add(*event, cause_);
            const std::size_t added = logger_.newest([](const LogEntry&) { return true; }, 0);
            if (event->kind == EventKind::shuffled)
                logger_[added].shuffle = std::exchange(shuffle_, std::nullopt);
            if (event->kind == EventKind::triggered && ability_) logger_[added].is_minor = true;
        }
    }

    void go_on() override {
        catch_up();
        cause_ = 0;
        ability_.reset();
        open_.clear();
        note_moment({});
    }

    void overlook(const Trigger& trigger) override {
        const Ability& ability = pool_[trigger.ability];
        // A card's own moments, and each phase that passes, would drown the rest.
        const bool is_routine = ability.of ? ability.of->is_only(Anchor::self) &&
                                                 trigger.subject.handle != trigger.self.handle
                                           : ability.phase != state_.flow.phase;
        if (is_routine || !is_seen(trigger)) return;
        LogEntry entry = about(trigger, EntryKind::check, "overlooked");
        const bool is_asleep =
            trigger.self.zone == Zone::secrets && state_.flow.active == trigger.self.controller;
        entry.result = words_.say(is_asleep    ? "overlooked.secret"
                                  : ability.of ? "overlooked.card"
                                               : "overlooked.turn",
                                  {{"subject", entry.target}});
        entry.parameters = ability_text(pool_, words_.wording.catalogue, trigger.ability);
        entry.hook.clear();
        entry.is_minor = true;
        logger_.add(std::move(entry));
    }

    void check(const Evaluator& evaluate, bool holds) override {
        const Scope& scope = evaluate.scope;
        if (!is_seen(scope.trigger)) return;
        LogEntry entry = about(scope.trigger, EntryKind::check, "check");
        if (pool_[scope.trigger.ability].kind <= AbilityKind::activated) entry.parent = cause_;
        word_check(entry, pool_[scope.trigger.ability].check, evaluate);
        if (holds) entry.hook.clear();
        logger_.add(std::move(entry));
    }

    void queue(const Trigger& trigger) override {
        if (!is_seen(trigger)) return;
        LogEntry entry = about(trigger, EntryKind::ability, "queued");
        entry.hook.clear();
        note_moment(running_);
        queued_.emplace_back(trigger, logger_.add(std::move(entry)));
    }

    void lapse(const Trigger& trigger) override {
        if (!is_seen(trigger)) return;
        LogEntry entry = about(trigger, EntryKind::check, "lapsed");
        entry.parent = take_queued(trigger);
        entry.has_failed = true;
        note_moment({});
        logger_.add(std::move(entry));
    }

    void begin(const Trigger& trigger) override {
        Trigger shown = trigger;
        shown.self.known = everyone;  // whatever acts is shown
        LogEntry entry = about(shown, EntryKind::ability, "ability");
        const bool is_link = pool_[trigger.ability].kind <= AbilityKind::activated;
        entry.parent = is_link ? cause_ : take_queued(trigger);
        entry.parameters = ability_text(pool_, words_.wording.catalogue, trigger.ability);
        note_moment({.scope = {.trigger = shown}, .frames = {Frame{}}});
        ability_ = cause_ = logger_.add(std::move(entry));
        open_.clear();
    }

    void visit(const Run& run) override {
        catch_up();
        // An effect that a choice broke off goes on in this step.
        if (!ability_) begin(run.scope.trigger);
        const auto& frames = state_.effect.frames;
        note_moment({.scope = {.trigger = run.scope.trigger}, .frames = frames});
        const std::size_t top = frames.size() - 1;
        const bool is_new = run.frame.step == 0 && !run.frame.has_target && !run.is_answered;
        std::optional<std::size_t> replaced;
        if (is_new && top < open_.size() && is_branch_of(pool_[open_[top].node], run.frame.node))
            replaced = open_[top].entry;
        open_.resize(std::min(open_.size(), is_new ? top : top + 1));
        while (open_.size() <= top) {
            const std::size_t outer = open_.empty() ? *ability_ : open_.back().entry;
            const NodeId node = frames[open_.size()].node;
            open_.push_back(
                {node, add_node(node, run.scope.trigger.self, replaced.value_or(outer))});
        }
        cause_ = open_.back().entry;
    }

    void act(const Run& run) override {
        catch_up();
        if (run.node.type == &sequence_type() || std::exchange(open_.back().has_acted, true))
            return;
        LogEntry& entry = logger_[cause_];
        entry.parameters = words_.parameters(run.node, run.evaluate);
        entry.target = words_.names(run.targets);
        for (const CardRef& target : run.targets) {
            if (knows(words_.viewer, target.known)) entry.cards.push_back(words_.mention(target));
        }
        if (run.node.target && run.targets.empty()) {
            entry.has_failed = true;
            const std::optional<Anchor> anchor = run.node.target->anchor;
            entry.result =
                anchor ? words_.say("no_target.anchor", {{"anchor", std::string(name_of(*anchor))}})
                       : words_.say("no_target");
        }
        if (!run.node.condition) return;
        LogEntry check{.kind = EntryKind::check,
                       .parent = cause_,
                       .name = "check",
                       .source = entry.source,
                       .cards = entry.cards};
        word_check(check, run.node.condition, run.evaluate);
        entry.result = words_.say(check.has_failed
                                      ? run.node.otherwise == NodeId::none ? "nothing" : "went_else"
                                      : "went_then");
        logger_.add(std::move(check));
    }

    void shuffle(Seat seat) override {
        catch_up();
        if (!words_.viewer.sees_all) return;
        std::vector<std::string> cards;
        for (const CardId card : state_[seat].pile(Zone::deck))
            cards.push_back(pool_[card].name(words_.wording.catalogue.language()));
        RandomStream random = state_.random;
        shuffle_ = next_shuffle(std::move(cards), random);
    }

private:
    struct OpenNode {
        NodeId node{};
        std::size_t entry = 0;
        bool has_acted = false;
    };

    [[nodiscard]] bool is_seen(const Trigger& trigger) const {
        return knows(words_.viewer, trigger.self.known);
    }

    /// An entry about an ability, under the event that it answers.
    LogEntry about(const Trigger& trigger, EntryKind kind, const std::string& name) {
        catch_up();
        const std::string hook = TraceText::heading(pool_[trigger.ability]);
        LogEntry entry{.kind = kind,
                       .parent = cause_,
                       .name = name,
                       .text = words_.say("trace." + name,
                                          {{"card", words_.name(trigger.self)}, {"hook", hook}}),
                       .source = words_.name(trigger.self),
                       .hook = hook,
                       .cards = {words_.mention(trigger.self)}};
        if (!trigger.subject) return entry;
        entry.target = words_.name(trigger.subject);
        entry.cards.push_back(words_.mention(trigger.subject));
        if (pool_[trigger.ability].kind == AbilityKind::before) return entry;
        const CardKey subject = key_of(trigger.subject.handle);
        entry.parent = logger_.newest(
            [&](const LogEntry& earlier) {
                return earlier.kind != EntryKind::ability && earlier.kind != EntryKind::check &&
                       !earlier.hook.empty() && !earlier.cards.empty() &&
                       (earlier.cards[0].key == subject || earlier.was == subject);
            },
            cause_);
        return entry;
    }

    void word_check(LogEntry& entry, const Part<Condition>& check,
                    const Evaluator& evaluate) const {
        entry.has_failed = !evaluate.holds(check);
        entry.text = words_.say(entry.has_failed ? "check.fails" : "check.holds",
                                {{"card", entry.source},
                                 {"check", words_.check(*check, evaluate.scope.trigger.self.id)}});
        entry.result = words_.reason(check, evaluate);
    }

    std::size_t take_queued(const Trigger& trigger) {
        const auto found = std::ranges::find_if(queued_, [&](const auto& one) {
            return one.first.ability == trigger.ability && one.first.event == trigger.event &&
                   one.first.self.handle == trigger.self.handle;
        });
        if (found == queued_.end()) return 0;
        const std::size_t entry = found->second;
        queued_.erase(found);
        return entry;
    }

    /// A plain list gets no entry of its own.
    std::size_t add_node(NodeId id, const CardRef& self, std::size_t parent) {
        const Node& node = pool_[id];
        if (node.type == &sequence_type()) return parent;
        return logger_.add({.kind = EntryKind::node,
                            .parent = parent,
                            .name = std::string(node.type->name),
                            .text = words_.node(id),
                            .source = words_.name(self),
                            .cards = {words_.mention(self)}});
    }

    /// Keeps what events do not tell, for the entries from here on.
    void note_moment(const Effect& running) {
        running_ = running;
        running_.scope.trigger.subject = seen_by(running_.scope.trigger.subject, words_.viewer);
        for (Frame& frame : running_.frames) frame.each = Handle::none;
        std::vector<Trigger> waiting;
        for (Trigger trigger : state_.waiting) {
            trigger.subject = seen_by(trigger.subject, words_.viewer);
            if (is_seen(trigger)) waiting.push_back(trigger);
        }
        logger_.set_touch_up([trigger = running_.scope.trigger, frames = running_.frames, waiting,
                              priority = state_.flow.priority](View& view) {
            view.effect = {.scope = {.trigger = trigger}, .frames = frames};
            view.waiting = waiting;
            view.flow.priority = priority;
            view.flow.stage = Stage::resolving;
        });
    }

    const TraceText& words_;
    const Pool& pool_;
    const State& state_;
    const std::vector<Event>& events_;
    StepLogger& logger_;
    std::size_t heard_ = 0;
    std::size_t cause_ = 0;  ///< the entry that the next events belong under
    std::optional<std::size_t> ability_;
    std::vector<OpenNode> open_;  ///< one for each frame
    Effect running_;
    std::vector<std::pair<Trigger, std::size_t>> queued_;
    std::optional<Shuffle> shuffle_;
};

}  // namespace

StepAccount<Duel> account_by_trace(const TraceText& words, const StepFacts<Duel>& facts) {
    State state = facts.state != nullptr ? *facts.state : State(RandomStream(facts.header.key));
    std::vector<Event> events;
    StepLogger logger(words, facts);
    Narrator narrator(words.pool, state, events);
    LogTracer tracer(words, state, events, logger);
    Referee referee(words.pool, state, &narrator, &tracer);
    if (facts.action != nullptr) {
        carry_out(referee, *facts.action);
    } else {
        deal(referee, all_from_json<Deck>(facts.header.entries, words.pool).value());
    }
    tracer.catch_up();
    return std::move(logger).finish();
}

}  // namespace cardhall::duel
