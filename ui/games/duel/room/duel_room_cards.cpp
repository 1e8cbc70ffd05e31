#include "ui/games/duel/room/duel_room_cards.hpp"

#include "engine/games/duel/library/bans.hpp"
#include "ui/games/duel/editor/screens.hpp"
#include "ui/games/duel/room/dialogs.hpp"
#include "ui/games/duel/room/offer_screen.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::room {
namespace {

class DuelRoomCards final : public RoomCards {
public:
    explicit DuelRoomCards(RoomContext& context)
        : context_(context), app_(context.app), loader_(app_) {}

    bool follow(const RoomSettings& settings) override { return loader_.follow(settings); }
    void look_again() override { loader_.look_again(); }
    bool busy() const override { return loader_.busy(); }

    std::vector<PackInfo> installed() const override {
        return loader_.loaded() ? loader_.loaded()->installed : std::vector<PackInfo>();
    }
    bool has_cards() const override { return loader_.loaded() && loader_.loaded()->pool; }
    std::string card_name(const std::string& id) const override {
        duel::CardId card{};
        if (!has_cards() || !loader_.loaded()->pool->find(id, card)) return id;
        return (*loader_.loaded()->pool)[card].name(language());
    }
    std::unique_ptr<Dialog> bans_dialog() override {
        return duel_bans_dialog(context_, loader_.loaded()->pool);
    }
    std::unique_ptr<Screen> cards_screen() override { return editor::cards_screen(app_); }
    std::unique_ptr<Screen> offer_screen(const PackInfo& pack) override {
        return duel_offer_screen(context_, pack);
    }

    bool has_decks(const RawJson& options) const override { return loader_.has_decks(options); }
    std::string deck_label(const RawJson& options) const override {
        const std::shared_ptr<const RoomLibrary> loaded = loader_.loaded(options);
        if (!loaded || loaded->decks.empty())
            return app_.say(has_cards() ? "room.no_deck" : "room.awaiting_cards");
        const duel::DeckFile& file = loaded->deck(app_.drawing.settings.deck);
        return app_.say(loaded->mended.contains(file.id) ? "room.deck.mended" : "room.deck",
                        {{"deck", file.name.in(language())}});
    }
    NamedEntry own_deck(const RawJson& options) const override {
        const auto loaded = loader_.loaded(options);
        return named(*loaded, loaded->deck(app_.drawing.settings.deck));
    }
    std::vector<NamedEntry> decks(const RawJson& options) const override {
        const auto loaded = loader_.loaded(options);
        std::vector<NamedEntry> all;
        for (const duel::DeckFile& file : loaded->decks) all.push_back(named(*loaded, file));
        return all;
    }
    std::unique_ptr<Dialog> deck_dialog(const RawJson& options, std::string key,
                                        std::function<void()> on_pick) override {
        return duel_deck_dialog(context_, loader_, options, std::move(key), std::move(on_pick));
    }
    bool takes_chosen_deck(const RawJson& options,
                           const std::function<void()>& show_packs) override;

private:
    [[nodiscard]] Language language() const { return app_.drawing.catalogue.language(); }
    [[nodiscard]] NamedEntry named(const RoomLibrary& loaded, const duel::DeckFile& file) const {
        return {file.name.in(language()), loaded.entry(file.id)};
    }
    [[nodiscard]] Question about_pack(const std::string& deck, const std::string& pack,
                                      const std::function<void()>& show_packs);
    [[nodiscard]] Question about_bans(const duel::DeckFile& file);
    [[nodiscard]] Answer other_deck();

    RoomContext& context_;
    AppContext& app_;
    RoomLibraryLoader loader_;
    /// The pack that was last asked about; empty for the bans.
    std::optional<std::string> asked_about_;
    RawJson asked_for_;  ///< the options of the match that it was about
    bool may_mend_ = false;
};

bool DuelRoomCards::takes_chosen_deck(const RawJson& options,
                                      const std::function<void()>& show_packs) {
    asked_for_ = options;
    const RoomLibrary& loaded = *loader_.loaded(options);
    const duel::DeckFile& file = own_cards(app_).deck_or_first(app_.drawing.settings.deck);
    if (loaded.deck(file.id).id == file.id && (may_mend_ || !loaded.mended.contains(file.id)))
        return true;
    const std::set<std::string> packs =
        duel::packs_lacking(file.deck, *own_cards(app_).library->pool, *loaded.pool);
    const std::string pack = packs.empty() ? "" : *packs.begin();
    if (std::exchange(asked_about_, pack) != pack) {
        context_.dialogs.ask(
            packs.empty()
                ? about_bans(file)
                : about_pack(file.name.in(context_.catalogue().language()), pack, show_packs));
    }
    return false;
}

Question DuelRoomCards::about_pack(const std::string& deck, const std::string& pack,
                                   const std::function<void()>& show_packs) {
    const std::vector<PackInfo>& packs = loader_.loaded()->installed;
    const auto own = std::ranges::find(packs, pack, &PackInfo::id);
    const bool may_come = own != packs.end() && !own->is_required && context_.has_host() &&
                          !context_.is_tournament_running();
    const std::string key = !may_come            ? "room.deck_lacks.fixed"
                            : context_.is_host() ? "room.deck_lacks.host"
                                                 : "room.deck_lacks.guest";
    Question question{app_.say("room.deck_lacks"),
                      app_.say(key, {{"deck", deck}, {"pack", pack}}),
                      {other_deck()},
                      inks::wary};
    if (!may_come) return question;
    question.answers.push_back(
        {context_.is_host() ? "room.deck_lacks.cards" : "room.deck_lacks.offer",
         [this, show_packs, offer = request::OfferPack{*own}] {
             if (!context_.is_host()) context_.ask(offer);
             show_packs();
         },
         Emphasis::primary});
    return question;
}

Question DuelRoomCards::about_bans(const duel::DeckFile& file) {
    const RoomLibrary& loaded = *loader_.loaded(asked_for_);
    const Catalogue& catalogue = context_.catalogue();
    const std::optional<Message> reason = duel::why_not_allowed(
        *loaded.pool, carried_over(file, *own_cards(app_).library->pool, *loaded.pool).deck,
        loaded.choice.banned, catalogue.language());
    Question question{
        app_.say("room.deck_banned"),
        app_.say("room.deck_banned.text", {{"deck", file.name.in(catalogue.language())},
                                           {"reason", reason ? catalogue.say(*reason) : ""}}),
        {other_deck()},
        inks::wary};
    if (loaded.mended.contains(file.id))
        question.answers.push_back(
            {"room.deck_banned.mend", [this] { may_mend_ = true; }, Emphasis::primary});
    return question;
}

Answer DuelRoomCards::other_deck() {
    // Whichever they pick is allowed here, as the dialog shows it.
    return {"room.other_deck", [this] {
                context_.dialogs.open(
                    deck_dialog(asked_for_, "room.use_deck", [this] { may_mend_ = true; }));
            }};
}

}  // namespace

std::unique_ptr<RoomCards> duel_room_cards(RoomContext& context) {
    return std::make_unique<DuelRoomCards>(context);
}

}  // namespace cardhall::ui::room
