#include "engine/duel/study/study.hpp"

#include <fmt/format.h>

#include "engine/duel/study/scribe.hpp"
#include "engine/duel/text/rules_text.hpp"

namespace cardhall::duel {
namespace {

class DuelStudy final : public StudyOf<Duel> {
public:
    using StudyOf::StudyOf;

    std::vector<CardOffer> cards() const override {
        std::vector<CardOffer> offers;
        for (const CardId id : rules.card_ids()) {
            const Definition& card = rules[id];
            std::string brief =
                fmt::format("({}) {}", card.cost, type_line(rules, voice.catalogue, id));
            if (card.health > 0) brief += fmt::format(" {}/{}", card.attack, card.health);
            offers.push_back({card.id, card.name(voice.catalogue.language()), std::move(brief)});
        }
        std::ranges::stable_sort(offers, {}, &CardOffer::name);
        return offers;
    }

    std::vector<std::string> event_names() const override {
        std::vector<std::string> names{enum_names<EventKind>.begin(), enum_names<EventKind>.end()};
        names.insert(names.end(),
                     {"ability", "check", "queued", "lapsed", "buff_kept", "buff_ended"});
        std::ranges::sort(names);
        return names;
    }

private:
    [[nodiscard]] Wording words() const { return {rules, voice, viewer}; }

    StepAccount<Duel> account_of(const StepFacts<Duel>& facts) const override {
        const bool is_deal =
            facts.record.type == RecordType::start && facts.header.position == RawJson{};
        if (facts.can_rerun && (is_deal || facts.action != nullptr))
            return account_by_trace(words(), facts);
        return account_by_events(words(), facts);
    }
    Still describe(const View& view, const State* state) const override {
        return still_of(words(), view, state);
    }
    CardSheet describe(const CardRow& card, const View& view, const State* state) const override {
        return sheet_of(words(), card, view, state);
    }
};

}  // namespace

std::unique_ptr<Study> make_study(const Pool& pool, const Recording& recording, Viewer viewer,
                                  const Voice& voice) {
    return std::make_unique<DuelStudy>(pool, recording, viewer, voice);
}

}  // namespace cardhall::duel
