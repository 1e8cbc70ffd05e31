#pragma once

#include "ui/games/duel/builder/screens.hpp"
#include "ui/screens/common/saving.hpp"
#include "ui/widgets/history.hpp"

namespace cardhall::ui::builder {

/// All that keeps a deck from being played, in words, the least obvious first.
[[nodiscard]] std::vector<std::string> faults_of(const duel::DeckFile& file, const DeckTerms& terms,
                                                 const Catalogue& catalogue);
/// A name that no deck has yet: `name`, or that with a number.
[[nodiscard]] Translated free_deck_name(const std::string& name, const AppContext& app);
/// With no file, and a name of its own.
[[nodiscard]] duel::DeckFile copy_of(duel::DeckFile file, const AppContext& app);
/// Writes it as `save_deck` does, and picks it for play if it is legal.
[[nodiscard]] Saved<> store(duel::DeckFile& file, const std::optional<duel::DeckFile>& seen,
                            const duel::Pool& pool, AppContext& app, const SaveTerms& terms);
/// For a conflict in that deck.
[[nodiscard]] ConflictWords deck_words(const AppContext& app, const duel::Pool& pool,
                                       const duel::DeckFile& file, const Conflict& conflict);

/// A deck while it is being built.
class DeckDraft {
public:
    DeckDraft(AppContext& app, duel::DeckFile file, DeckTerms terms);

    [[nodiscard]] const duel::DeckFile& file() const { return history.now(); }
    [[nodiscard]] const DeckTerms& terms() const { return terms_; }
    [[nodiscard]] const duel::Pool& pool() const { return *library()->pool; }
    /// The cards and the starters in the deck's format. Every format numbers the cards alike.
    [[nodiscard]] const std::shared_ptr<const duel::Library>& library() const;
    [[nodiscard]] std::size_t full_size() const { return pool().format.deck_size; }
    [[nodiscard]] int copies_of(duel::CardId card) const;
    /// With those whose pack is missing.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool is_banned(duel::CardId card) const;
    [[nodiscard]] bool is_saved() const;
    [[nodiscard]] std::vector<std::string> faults() const;

    void edit(const std::function<void(duel::DeckFile&)>& change, const std::string& run = "");
    /// Returns why not, if it was not added.
    std::optional<std::string> add(duel::CardId card);
    void remove(duel::CardId card);
    void complete();
    /// The same deck among other cards.
    void move_to(std::shared_ptr<const duel::Library> library);
    /// It has no name, hero or cards that were ever saved.
    void mark_as_new() { saved_.clear(); }
    /// It takes in what others have changed in its file.
    [[nodiscard]] Saved<> save(const SaveTerms& terms);
    /// From now on it is a deck of its own, with no file yet.
    void become_copy();

    History<duel::DeckFile> history;

private:
    [[nodiscard]] std::string written() const;

    AppContext& app_;
    DeckTerms terms_;
    mutable std::map<std::string, std::shared_ptr<const duel::Library>> by_format_;
    std::string saved_;
    duel::DeckFile seen_;  ///< as its file had it, when this last read or wrote that
    RandomStream random_;
};

}  // namespace cardhall::ui::builder
