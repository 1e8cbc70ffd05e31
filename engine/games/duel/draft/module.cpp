#include "engine/games/duel/draft/module.hpp"

#include "engine/core/fields.hpp"
#include "engine/games/duel/draft/cube.hpp"
#include "engine/games/duel/draft/ruleset.hpp"
#include "engine/games/duel/store/library_store.hpp"
#include "engine/match/recording.hpp"

namespace cardhall::duel::draft {
namespace {

class DraftSource final : public RulesSource {
public:
    explicit DraftSource(LibraryStore& store) : store_(store) {}

    Result<SharedRuleset> ruleset(const RawJson& options, const CardChoice& cards) override {
        return store_.library(cards.packs).and_then([&](const auto& library) {
            return ruleset_for({library->pool, options, cards.banned});
        });
    }

    Result<SharedRuleset> ruleset_of(const Recording& recording, const Path& folder) override {
        return store_.library_of(recording, folder).and_then([&](const auto& library) {
            return ruleset_for(
                {library->pool, recording.header().options, recording.header().banned});
        });
    }

    std::vector<OptionChoice> choices(std::string_view option, const std::vector<Hash256>& packs,
                                      const Catalogue& catalogue) override {
        const auto library = store_.library(packs);
        if (!library) return {};
        std::vector<OptionChoice> all;
        if (option == "packs") {
            for (const std::string& pack : packs_to_draft(*(*library)->pool))
                all.push_back({pack, pack});
            return all;
        }
        all.push_back({"", catalogue.say("options.draft.cube.none")});
        for (const Path& file : files_in(cube_folder(store_.folders().data), "txt")) {
            const Result<std::string> cube = cube_in((*library)->pool, file);
            // One with a fault can be picked, to read what that is, but has no cards to deal.
            const std::string value = cube.value_or(file.stem().string());
            all.push_back({value, std::string(cube_name(value)),
                           cube ? catalogue.count("packs.pack.cards",
                                                  static_cast<int>(std::ranges::count(value, '\n')))
                                : catalogue.say(cube.error())});
        }
        return all;
    }

private:
    struct Terms {
        std::shared_ptr<const Pool> pool;
        RawJson options;
        std::vector<std::string> banned;

        bool operator==(const Terms&) const = default;
    };
    struct ReadCube {
        std::shared_ptr<const Pool> pool;
        std::filesystem::file_time_type written;
        Result<std::string> option;
    };

    /// The last one is kept, so that a host's table and its own window rate the cards only once.
    Result<SharedRuleset> ruleset_for(const Terms& terms) {
        const std::scoped_lock lock(mutex_);
        if (SharedRuleset kept = last_.lock(); kept && terms == last_terms_) return kept;
        return from_json<Options>(terms.options)
            .and_then([&](const Options& options) {
                return Supply::of(terms.pool, options, terms.banned);
            })
            .map([&](Supply supply) {
                SharedRuleset made = make_ruleset(std::move(supply), store_.folders());
                last_ = made;
                last_terms_ = terms;
                return made;
            });
    }

    /// A menu asks in each frame.
    Result<std::string> cube_in(const std::shared_ptr<const Pool>& pool, const Path& file) {
        std::error_code ignored;
        const auto written = std::filesystem::last_write_time(file, ignored);
        const std::scoped_lock lock(mutex_);
        ReadCube& read = cubes_[file];
        if (read.pool != pool || read.written != written)
            read = {pool, written, open_cube(*pool, file)};
        return read.option;
    }

    LibraryStore& store_;
    std::mutex mutex_;
    std::weak_ptr<const Ruleset> last_;
    Terms last_terms_;
    std::map<Path, ReadCube> cubes_;
};

}  // namespace

GameModule game_module() {
    GameModule game{.id = Draft::id,
                    .seats = {Draft::fewest_seats, Draft::most_seats},
                    .leads_to_tournament = true,
                    .borrow_cards = [](CardStore& lender) -> std::unique_ptr<RulesSource> {
                        return std::make_unique<DraftSource>(dynamic_cast<LibraryStore&>(lender));
                    }};
    Options::declare([&](std::string_view key, auto member, auto kind) {
        game.options.push_back({key, kind, to_json(Options().*member)});
    });
    return game;
}

}  // namespace cardhall::duel::draft
