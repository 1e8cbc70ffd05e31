#include "ui/games/duel/builder/deck_draft.hpp"

#include <fmt/format.h>

#include "engine/core/json_writer.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/saved_decks.hpp"
#include "engine/games/duel/library/completion.hpp"
#include "ui/games/duel/collection/deck_picker.hpp"
#include "ui/games/duel/collection/own_cards.hpp"

namespace cardhall::ui::builder {
namespace {

int missing_cards_in(const duel::DeckFile& file) {
    int count = 0;
    for (const auto& [name, copies] : file.missing) count += copies;
    return count;
}

}  // namespace

std::vector<std::string> faults_of(const duel::DeckFile& file, const DeckTerms& terms,
                                   const Catalogue& catalogue) {
    const std::shared_ptr<const duel::Pool> cards = terms.library->pool_for(file);
    const duel::Pool& pool = *cards;
    std::vector<std::string> faults;
    if (!file.missing_hero.empty())
        faults.push_back(catalogue.say("builder.hero_missing", {{"card", file.missing_hero}}));
    const int missing = missing_cards_in(file);
    if (missing > 0) faults.push_back(catalogue.count("builder.missing", missing));
    std::vector<std::pair<duel::CardId, int>> lines = counted(pool, file.deck);
    lines.emplace_back(file.deck.hero, 1);
    for (const auto& [card, copies] : lines) {
        if (std::ranges::count(terms.banned, pool[card].id) > 0)
            faults.push_back(
                catalogue.say("deck.banned", {{"card", pool[card].name(catalogue.language())}}));
    }
    for (const Message& problem : deck_problems(pool, file.deck, catalogue.language())) {
        const bool is_said = problem.key == "deck.size" ||
                             (problem.key == "deck.no_hero" && !file.missing_hero.empty());
        if (!is_said) faults.push_back(catalogue.say(problem));
    }
    const int room = static_cast<int>(pool.format.deck_size) -
                     static_cast<int>(file.deck.cards.size()) - missing;
    if (room != 0)
        faults.push_back(
            catalogue.count(room > 0 ? "builder.short" : "builder.over", std::abs(room)));
    return faults;
}

Translated free_deck_name(const std::string& name, const AppContext& app) {
    const auto is_taken = [&](const std::string& one) {
        const auto has_it = [&](const duel::DeckFile& file) {
            return std::ranges::count(file.name.texts(), one) > 0;
        };
        return std::ranges::any_of(own_cards(app).library->saved, has_it) ||
               std::ranges::any_of(own_cards(app).library->starters, has_it);
    };
    std::string free = clean_line(name, duel::max_deck_name_length);
    for (int number = 2; is_taken(free); ++number)
        free = fmt::format("{} {}", clean_line(name, duel::max_deck_name_length - 4), number);
    return Translated(free);
}

duel::DeckFile copy_of(duel::DeckFile file, const AppContext& app) {
    file.name = free_deck_name(file.name.in(app.drawing.catalogue.language()), app);
    file.about = {};
    file.path.clear();
    return file;
}

Saved<> store(duel::DeckFile& file, const std::optional<duel::DeckFile>& seen,
              const duel::Pool& pool, AppContext& app, const SaveTerms& terms) {
    if (!app.data_folder()) return fail(error_of("error.client.no_data_folder"));
    if (Saved<> saved = save_deck(pool, file, *app.data_folder(), seen, terms); !saved)
        return saved;
    if (is_playable(pool, file)) {
        app.drawing.settings.deck = std::string(saved_deck_mark) + file.id;
        own_cards(app).pick_format(pool.format.id);
    }
    own_cards(app).reload();
    return {};
}

ConflictWords deck_words(const AppContext& app, const duel::Pool& pool, const duel::DeckFile& file,
                         const Conflict& conflict) {
    const Language language = app.drawing.catalogue.language();
    const auto card_name = [&](const std::string& id) {
        duel::CardId card{};
        return pool.find(id, card) ? pool[card].name(language) : id;
    };
    if (conflict.place.empty()) return {file.name.in(language)};
    const std::string& part = conflict.place.front();
    return conflict_words(
        app, conflict,
        part == "cards" ? card_name(conflict.place.back()) : app.say("conflict.deck." + part),
        card_name);
}

DeckDraft::DeckDraft(AppContext& app, duel::DeckFile file, DeckTerms terms)
    : history(std::move(file)),
      app_(app),
      terms_(std::move(terms)),
      saved_(written()),
      seen_(history.now()),
      random_(app.practice.seed ? RandomKey::from_seed(*app.practice.seed, "completion")
                                : RandomKey::fresh()) {}

const std::shared_ptr<const duel::Library>& DeckDraft::library() const {
    std::shared_ptr<const duel::Library>& library = by_format_[file().format];
    if (!library)
        library = std::make_shared<const duel::Library>(
            terms_.library->in_format(file().format).value_or(*terms_.library));
    return library;
}

int DeckDraft::copies_of(duel::CardId card) const {
    return static_cast<int>(std::ranges::count(file().deck.cards, card));
}

std::size_t DeckDraft::size() const {
    return file().deck.cards.size() + static_cast<std::size_t>(missing_cards_in(file()));
}

bool DeckDraft::is_banned(duel::CardId card) const {
    return std::ranges::count(terms_.banned, pool()[card].id) > 0;
}

std::string DeckDraft::written() const {
    return to_raw(deck_json(pool(), file())).text;
}

bool DeckDraft::is_saved() const {
    return written() == saved_;
}

std::vector<std::string> DeckDraft::faults() const {
    return faults_of(file(), terms_, app_.drawing.catalogue);
}

void DeckDraft::edit(const std::function<void(duel::DeckFile&)>& change, const std::string& run) {
    duel::DeckFile next = file();
    change(next);
    history.change(std::move(next), run);
}

std::optional<std::string> DeckDraft::add(duel::CardId card) {
    const duel::Definition& wanted = pool()[card];
    const Values values{{"card", wanted.name(app_.drawing.catalogue.language())},
                        {"most", std::to_string(wanted.copies_allowed())}};
    if (is_banned(card)) return app_.say("deck.banned", values);
    if (wanted.copies == 0) return app_.say("deck.not_in_format", values);
    if (copies_of(card) >= wanted.copies_allowed()) return app_.say("deck.too_many", values);
    // It may be too large while it is built, but not without end.
    if (size() >= duel::max_deck) return faults().back();
    edit([&](duel::DeckFile& one) { one.deck.cards.push_back(card); });
    return std::nullopt;
}

void DeckDraft::remove(duel::CardId card) {
    if (copies_of(card) == 0) return;
    edit([&](duel::DeckFile& one) {
        one.deck.cards.erase(std::ranges::find(one.deck.cards, card));
    });
}

void DeckDraft::complete() {
    edit([&](duel::DeckFile& one) {
        one.deck = completed(*library(), one.deck, terms_.banned, random_);
        // The cards whose pack is missing keep their places.
        const std::size_t room = full_size() - std::min(size(), full_size());
        one.deck.cards.resize(std::min(one.deck.cards.size(), file().deck.cards.size() + room));
    });
}

void DeckDraft::move_to(std::shared_ptr<const duel::Library> library) {
    const bool was_saved = is_saved();
    if (library->pool != terms_.library->pool) {
        const auto carry = [&](duel::DeckFile& one) {
            one = carried_over(one, pool(), *library->pool);
        };
        history.rewrite(carry);
        carry(seen_);
        by_format_.clear();
    }
    terms_.library = std::move(library);
    if (was_saved) saved_ = written();
}

Saved<> DeckDraft::save(const SaveTerms& terms) {
    duel::DeckFile stored = file();
    const std::string name =
        clean_line(stored.name.in(app_.drawing.catalogue.language()), duel::max_deck_name_length);
    if (name.empty()) stored.name = free_deck_name(app_.say("builder.untitled"), app_);
    const duel::DeckFile sent = file();
    return store(stored, seen_, pool(), app_, terms).map([&] {
        // In every state, or an undo would take their changes back with one's own.
        history.rewrite([&](duel::DeckFile& one) {
            one = with_changes(pool(), one, sent, stored);
            one.id = stored.id;
            one.path = stored.path;
        });
        saved_ = written();
        seen_ = stored;
    });
}

void DeckDraft::become_copy() {
    const duel::DeckFile copy = copy_of(file(), app_);
    history.rewrite([&](duel::DeckFile& one) {
        one.name = copy.name;
        one.path.clear();
    });
    mark_as_new();
}

}  // namespace cardhall::ui::builder
