// The numbers of many cards, side by side.
#include <fmt/format.h>

#include "engine/core/json_edit.hpp"
#include "engine/duel/design/card_import.hpp"
#include "ui/screens/editing_screen.hpp"
#include "ui/screens/toast.hpp"
#include "ui/screens/workshop/bench.hpp"
#include "ui/tables/duel/faces.hpp"

namespace cardhall::ui::workshop {
namespace {

/// A weapon's durability stands in the column of health.
constexpr std::array<std::string_view, 3> sheet_columns{"cost", "attack", "health"};

class SheetScreen final : public EditingScreen {
public:
    SheetScreen(Hall& hall, std::span<const duel::CardId> cards)
        : EditingScreen(hall, "sheet.unsaved"),
          library_(hall.library),
          faces_(*library_->pool, hall.easel),
          cards_(cards.begin(), cards.end()),
          is_ticked_(cards.size(), true),
          history_(Numbers()) {}

    using Screen::on;
    void on(Command command, Time) override {
        if (front_.is_open() || hall_.panel) return;
        if (command == Command::undo) history_.undo();
        if (command == Command::redo) history_.redo();
        if (command == Command::save) save();
    }

    bool tick(Time now) override { return toast_.tick(now); }

    void draw(Time now) override {
        front_.draw(now, [&] { draw_page(now); });
        toast_.draw(hall_.easel.canvas, {640, 660});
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
        draw_backdrop(hall_);
        Sheet sheet(hall_, now);
        Rect page{12, 12, 1256, 698};
        Rect head = cut_top(page, 40, 10);
        if (sheet.button("decks.back", cut_left(head, 100, 16))) back();
        if (sheet.button("editing.save", cut_right(head, 150, 16),
                         primary_if(history_.now() != saved_)))
            save();
        if (sheet.button("editing.redo", cut_right(head, 90, 6), plain_if(history_.can_redo())))
            history_.redo();
        if (sheet.button("editing.undo", cut_right(head, 90, 6), plain_if(history_.can_undo())))
            history_.undo();
        draw_heading(hall_.easel.canvas, head, hall_.say("workshop.sheet"), 30, inks::heading,
                     Align::start);
        Rect side = cut_right(page, zoomed_card_size.width + 8, 14);
        draw_panel(hall_.easel.canvas, page);
        Rect list = page.inset(12);
        draw_columns(sheet, cut_top(list, 62, 6));
        const float before = offset_;
        for (const auto& [index, rect] : sheet.rows("sheet.rows", list, 35, cards_.size(), offset_))
            draw_card(sheet, index, {list.x, rect.y, list.width - 32, rect.height});
        // Its field would now be another card's.
        if (offset_ != before) hall_.gui.drop_keyboard();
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
        write_text(hall_, hall_.say("sheet.guide"), side.inset(4), {14, inks::soft});
    }

    [[nodiscard]] static Rect column_in(Rect row, std::size_t column) {
        return {row.right() - 138 * static_cast<float>(sheet_columns.size() - column), row.y, 126,
                row.height};
    }

    void draw_columns(Sheet& sheet, Rect area) {
        area.width -= 40;
        const Rect titles = cut_top(area, 26, 4);
        const auto ticked = std::ranges::count(is_ticked_, true);
        Rect left = area;
        if (sheet.button("sheet.all", hall_.say(ticked > 0 ? "sheet.none" : "sheet.all"),
                         cut_left(left, 130, 12), Emphasis::plain))
            is_ticked_.assign(cards_.size(), ticked == 0);
        write_line(hall_, hall_.easel.catalogue.count("sheet.ticked", static_cast<int>(ticked)),
                   cut_left(left, 300), {14, inks::soft});
        for (std::size_t column = 0; column < sheet_columns.size(); ++column) {
            const std::string name(sheet_columns.at(column));
            write_line(hall_, hall_.say("design.field." + name), column_in(titles, column),
                       {15, colours::gold, Align::centre, true});
            Rect buttons = column_in(area, column);
            const bool less = sheet.button("sheet." + name + ".less", "−1",
                                           cut_left(buttons, 61, 4), plain_if(ticked > 0));
            if (!sheet.button("sheet." + name + ".more", "+1", buttons, plain_if(ticked > 0)) &&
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

    void draw_card(Sheet& sheet, std::size_t index, Rect rect) {
        const duel::Definition& card = pool()[cards_[index]];
        if (const auto& at = hall_.desk.pointer(); at && rect.contains(*at)) pointed_ = index;
        const Rect row = draw_row(hall_, rect, index == pointed_);
        Rect left{row.x, row.y, row.width - 420, row.height};
        if (sheet.area("sheet.tick." + card.id, left, Desk::Use::aside).is_clicked)
            is_ticked_[index].flip();
        const Rect box = Rect::around(cut_left(left, 20, 10).centre(), {20, 20});
        hall_.easel.canvas.stroke(box, 4, 1.5F, colours::gold);
        if (is_ticked_[index]) hall_.easel.canvas.glyph("check-mark", box.centre(), 14, inks::fine);
        write_line(hall_, hall_.easel.catalogue.name("type", card.type), cut_right(left, 100, 8),
                   {13, inks::faint});
        write_line(hall_, card.name(hall_.easel.catalogue.language()), left);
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
                sheet.number(id, place, before, field_of(cell)->least, field_of(cell)->most);
            if (before != value_in(saved_, cell))
                hall_.easel.canvas.stroke(place.inset(-2), 8, 2, inks::wary);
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
            faults_of_edit(edit, pack, file, hall_.assets, *hall_.data_folder());
        if (faults.empty()) return {};
        const JsonFault& fault = faults.front();
        const bool is_edited =
            fault.file == file.string() && fault.line >= 1 && fault.line <= edit.cards.size();
        const std::string who = is_edited ? translated_in(edit.cards[fault.line - 1], "name")
                                                .in(hall_.easel.catalogue.language())
                                          : fault.file;
        return fail(who + ": " + fault.cause);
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
        toast_.show(hall_.easel.catalogue.count("sheet.saved", count));
        return {};
    }

    bool save() override {
        const auto attempt = [this](const SaveTerms& terms) {
            Saved<> written = write(terms);
            hall_.reload();
            return written;
        };
        const auto words = [this](const Conflict& conflict) {
            return card_words(hall_, pack_in_hand_)(conflict);
        };
        return save_or_ask(hall_, front_, {.attempt = attempt, .words = words});
    }

    Foreground& front() override { return front_; }
    bool has_unsaved_work() const override { return history_.now() != saved_; }

    std::shared_ptr<const duel::Library> library_;
    DuelFaces faces_;
    Foreground front_{hall_};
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

std::unique_ptr<Screen> sheet_screen(Hall& hall, std::span<const duel::CardId> cards) {
    return std::make_unique<SheetScreen>(hall, cards);
}

}  // namespace cardhall::ui::workshop
