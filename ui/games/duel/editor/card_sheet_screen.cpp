// The numbers of many cards, side by side.
#include <fmt/format.h>

#include "engine/core/json_edit.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/editor/editor_context.hpp"
#include "ui/screens/common/editing_screen.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/toast.hpp"

namespace cardhall::ui::editor {
namespace {

/// A weapon's durability stands in the column of health.
constexpr std::array<std::string_view, 3> sheet_columns{"cost", "attack", "health"};

class CardSheetScreen final : public EditingScreen {
public:
    CardSheetScreen(AppContext& app, std::span<const duel::CardId> cards)
        : EditingScreen(app, "sheet.unsaved"),
          library_(own_cards(app).library),
          faces_(*library_->pool, app.drawing),
          cards_(cards.begin(), cards.end()),
          is_ticked_(cards.size(), true),
          history_(Numbers()) {}

    using Screen::on;
    void on(Command command, Time) override {
        if (dialogs_.is_open() || app_.panel) return;
        if (command == Command::undo) history_.undo();
        if (command == Command::redo) history_.redo();
        if (command == Command::save) save();
    }

    bool tick(Time now) override { return toast_.tick(now); }

    void draw(Time now) override {
        dialogs_.draw(now, [&] { draw_page(now); });
        toast_.draw(app_.drawing.canvas, {640, 660});
    }

private:
    using Cell = std::pair<duel::CardId, std::size_t>;  ///< with its column
    using Numbers = std::map<Cell, int>;                ///< those that are not as printed

    [[nodiscard]] const duel::Pool& pool() const { return *library_->pool; }

    /// Null if that card has no such number.
    [[nodiscard]] const design::Field* field_of(Cell cell) const {
        using enum duel::CardType;
        const duel::CardType type = pool()[cell.first].type;
        const std::array has{type != hero, type == creature || type == weapon,
                             type == creature || type == weapon || type == hero};
        const std::string_view name =
            type == weapon && cell.second == 2 ? "durability" : sheet_columns.at(cell.second);
        return has.at(cell.second) ? design::shapes().front().field(name) : nullptr;
    }

    [[nodiscard]] int value_in(const Numbers& numbers, Cell cell) const {
        const duel::Definition& card = pool()[cell.first];
        return numbers.contains(cell)
                   ? numbers.at(cell)
                   : std::array{card.cost, card.attack, card.health}.at(cell.second);
    }

    void put(Numbers& numbers, Cell cell, int value) const {
        numbers[cell] = std::clamp(value, field_of(cell)->least, field_of(cell)->most);
        if (numbers[cell] == value_in({}, cell)) numbers.erase(cell);
    }

    void draw_page(Time now) {
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        Rect head = tool_page().header;
        Rect page = tool_page().body;
        if (widgets.button("decks.back", cut_left(head, 100, 16))) back();
        if (widgets.button("editing.save", cut_right(head, 150, 16),
                           primary_if(history_.now() != saved_)))
            save();
        if (widgets.button("editing.redo", cut_right(head, 90, 6), plain_if(history_.can_redo())))
            history_.redo();
        if (widgets.button("editing.undo", cut_right(head, 90, 6), plain_if(history_.can_undo())))
            history_.undo();
        draw_heading(app_.drawing.canvas, head, app_.say("workshop.sheet"), 30, inks::heading,
                     Align::start);
        Rect side = cut_right(page, zoomed_card_size.width + 8, 14);
        draw_panel(app_.drawing.canvas, page);
        Rect list = page.inset(12);
        draw_columns(widgets, cut_top(list, 62, 6));
        const float before = offset_;
        for (const auto& [index, rect] :
             widgets.rows("sheet.rows", list, 35, cards_.size(), offset_))
            draw_card(widgets, index, left_strip(rect, list.width - 32));
        // Its field would now be another card's.
        if (offset_ != before) app_.gui.drop_keyboard();
        duel::CardView view = faces_.printed(cards_[pointed_]);
        const auto number = [&](std::size_t column) {
            return static_cast<duel::Number>(value_in(history_.now(), {view.id, column}));
        };
        view.cost = number(0);
        view.attack = number(1);
        view.health = view.max_health = number(2);
        faces_.draw(
            view, FaceForm::card,
            Pose{cut_top(side, zoomed_card_size.height + 8, 14).centre(), zoomed_card_size});
        write_text(app_, app_.say("sheet.guide"), side.inset(4), {14, inks::soft});
    }

    [[nodiscard]] static Rect column_in(Rect row, std::size_t column) {
        const Rect from_column =
            right_strip(row, 138 * static_cast<float>(sheet_columns.size() - column));
        return left_strip(from_column, 126);
    }

    void draw_columns(Widgets& widgets, Rect area) {
        area.width -= 40;
        const Rect titles = cut_top(area, 26, 4);
        const auto ticked = std::ranges::count(is_ticked_, true);
        Rect left = area;
        if (widgets.button("sheet.all", app_.say(ticked > 0 ? "sheet.none" : "sheet.all"),
                           cut_left(left, 130, 12), Emphasis::plain))
            is_ticked_.assign(cards_.size(), ticked == 0);
        write_line(app_, app_.drawing.catalogue.count("sheet.ticked", static_cast<int>(ticked)),
                   cut_left(left, 300), {14, inks::soft});
        for (std::size_t column = 0; column < sheet_columns.size(); ++column) {
            const std::string name(sheet_columns.at(column));
            write_line(app_, app_.say("design.field." + name), column_in(titles, column),
                       {15, colours::gold, Align::centre, true});
            Rect buttons = column_in(area, column);
            const bool less = widgets.button("sheet." + name + ".less", "−1",
                                             cut_left(buttons, 61, 4), plain_if(ticked > 0));
            if (!widgets.button("sheet." + name + ".more", "+1", buttons, plain_if(ticked > 0)) &&
                !less)
                continue;
            Numbers numbers = history_.now();
            for (std::size_t i = 0; i < cards_.size(); ++i) {
                const Cell cell{cards_[i], column};
                if (is_ticked_[i] && field_of(cell) != nullptr)
                    put(numbers, cell, value_in(numbers, cell) + (less ? -1 : 1));
            }
            history_.change(std::move(numbers));
        }
    }

    void draw_card(Widgets& widgets, std::size_t index, Rect rect) {
        const duel::Definition& card = pool()[cards_[index]];
        if (const auto& at = app_.widget_state.pointer(); at && rect.contains(*at))
            pointed_ = index;
        const Rect row = draw_row(app_, rect, index == pointed_);
        Rect left = padded(row, {.right = 420});
        if (widgets.area("sheet.tick." + card.id, left, WidgetState::Use::aside).is_clicked)
            is_ticked_[index].flip();
        const Rect box = Rect::around(cut_left(left, 20, 10).centre(), {20, 20});
        app_.drawing.canvas.stroke(box, 4, 1.5F, colours::gold);
        if (is_ticked_[index])
            app_.drawing.canvas.glyph("check-mark", box.centre(), 14, inks::fine);
        write_line(app_, app_.drawing.catalogue.name("type", card.type), cut_right(left, 100, 8),
                   {13, inks::faint});
        write_line(app_, card.name(app_.drawing.catalogue.language()), left);
        for (std::size_t column = 0; column < sheet_columns.size(); ++column) {
            const Cell cell{cards_[index], column};
            if (field_of(cell) == nullptr) continue;
            const Rect place = with_height(column_in(row, column), 28);
            const int before = value_in(history_.now(), cell);
            // By its place on the screen, so that ImGui keeps no more fields than are in sight.
            const std::string id = fmt::format(
                "sheet.{}.{}", index - static_cast<std::size_t>(nearest_int(offset_ / 35)),
                sheet_columns.at(column));
            const int after =
                widgets.number(id, place, before, field_of(cell)->least, field_of(cell)->most);
            if (before != value_in(saved_, cell))
                app_.drawing.canvas.stroke(place.inset(-2), 8, 2, inks::wary);
            if (after == before) continue;
            Numbers numbers = history_.now();
            put(numbers, cell, after);
            history_.change(std::move(numbers), card.id + id);
            pointed_ = index;
        }
    }

    /// As it was when the sheet opened, or last saved it.
    [[nodiscard]] Json seen(duel::CardId card) const {
        return stored_.contains(card) ? stored_.at(card) : *parse_json(pool()[card].source.text);
    }

    /// By the pack's id.
    [[nodiscard]] std::map<std::string, design::PackEdit> edits() const {
        std::map<std::string, design::PackEdit> all;
        for (const duel::CardId card : cards_) {
            std::optional<Json> json;
            for (std::size_t column = 0; column < sheet_columns.size(); ++column) {
                const int value = value_in(history_.now(), {card, column});
                if (value == value_in(saved_, {card, column})) continue;
                if (!json) json = seen(card);
                set_member(*json, field_of({card, column})->name, json_number(value));
            }
            if (!json) continue;
            design::PackEdit& edit = all[std::string(duel::pack_of(pool()[card].id))];
            edit.cards.push_back(std::move(*json));
            edit.seen.push_back(seen(card));
        }
        return all;
    }

    [[nodiscard]] Result<> check(const Path& pack, design::PackEdit edit) const {
        for (std::size_t i = 0; i < edit.cards.size(); ++i)
            set_lines(edit.cards[i], static_cast<std::uint32_t>(i + 1));
        const Path file = design::file_for_card(pack, "");
        const std::vector<JsonFault> faults =
            faults_of_edit(edit, pack, file, app_.assets, *app_.data_folder());
        if (faults.empty()) return {};
        const JsonFault& fault = faults.front();
        const bool is_edited =
            fault.file == file.string() && fault.line >= 1 && fault.line <= edit.cards.size();
        const std::string who = is_edited ? translated_in(edit.cards[fault.line - 1], "name")
                                                .in(app_.drawing.catalogue.language())
                                          : fault.file;
        return fail(at_place(who, fault.cause));
    }

    /// The sheet then shows the numbers that the card has in `json`.
    void note_saved(const std::string& pack, const Json& json) {
        duel::CardId card{};
        if (!pool().find(pack + '/' + text_in(json, "id"), card)) return;
        stored_[card] = json;
        for (std::size_t column = 0; column < sheet_columns.size(); ++column) {
            const Cell cell{card, column};
            if (field_of(cell) == nullptr) continue;
            const Json* number = json.find(field_of(cell)->name);
            const int own = value_in(history_.now(), cell);
            const int stored = number != nullptr ? static_cast<int>(number->number) : own;
            put(saved_, cell, stored);
            if (stored != own)
                history_.rewrite([&](Numbers& numbers) { put(numbers, cell, stored); });
        }
    }

    [[nodiscard]] Saved<> write(const SaveTerms& terms) {
        const std::map<std::string, design::PackEdit> all = edits();
        // So that a wrong number in one pack leaves every pack as it is.
        for (const auto& [id, edit] : all) {
            if (all.size() == 1) break;
            if (const Result<> sound = check(library_->find_pack(id)->path, edit); !sound)
                return fail(sound.error());
        }
        int count = 0;
        for (const auto& [id, edit] : all) {
            const Path& pack = library_->find_pack(id)->path;
            pack_in_hand_ = id;
            const Saved<std::vector<Json>> stored = save_to_pack(
                pack, edit, terms, [&](const design::PackEdit& one) { return check(pack, one); });
            if (!stored) return tl::unexpected(stored.error());
            for (const Json& card : *stored) note_saved(id, card);
            count += static_cast<int>(stored->size());
        }
        saved_ = history_.now();
        toast_.show(app_.drawing.catalogue.count("sheet.saved", count));
        return {};
    }

    bool save() override {
        const auto attempt = [this](const SaveTerms& terms) {
            Saved<> written = write(terms);
            own_cards(app_).reload();
            return written;
        };
        const auto words = [this](const Conflict& conflict) {
            return card_words(app_, pack_in_hand_)(conflict);
        };
        return save_or_ask(app_, dialogs_, {.attempt = attempt, .words = words});
    }

    DialogHost& dialogs() override { return dialogs_; }
    bool has_unsaved_work() const override { return history_.now() != saved_; }

    std::shared_ptr<const duel::Library> library_;
    DuelFaces faces_;
    DialogHost dialogs_{app_};
    std::vector<duel::CardId> cards_;
    std::vector<bool> is_ticked_;
    History<Numbers> history_;
    Numbers saved_;
    std::map<duel::CardId, Json> stored_;  ///< the cards that it has saved
    std::string pack_in_hand_;             ///< that it last tried to save
    std::size_t pointed_ = 0;
    float offset_ = 0;
    Toast toast_;
};

}  // namespace

std::unique_ptr<Screen> card_sheet_screen(AppContext& app, std::span<const duel::CardId> cards) {
    return std::make_unique<CardSheetScreen>(app, cards);
}

}  // namespace cardhall::ui::editor
