#include "ui/screens/picker.hpp"

#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall::ui {
namespace {

constexpr float choice_height = 30;
constexpr std::size_t most_choices_shown = 14;
constexpr std::size_t most_choices_unsearched = 12;

class Picker final : public Dialog {
public:
    Picker(Hall& hall, Picking picking) : hall_(hall), picking_(std::move(picking)) {
        for (const Choice& one : picking_.choices)
            words_.push_back(fold_name(one.label + one.note + one.other_words));
        sift();
    }

    bool draw(Time now) override {
        Canvas& canvas = hall_.easel.canvas;
        draw_veil(canvas, 0.3F);
        Sheet sheet(hall_, now);
        hall_.desk.add_popup();
        const Rect frame = place();
        if (sheet.area("picker.outside", table_area, Desk::Use::surface).is_clicked) return false;
        sheet.area("picker.frame", frame, Desk::Use::surface);
        canvas.glow(frame, 10, 16, colours::black.faded(0.7F));
        draw_panel(canvas, frame, 1);
        Rect rest = frame.inset(10);
        write_line(hall_, picking_.heading, cut_top(rest, 22, 6).inset(2),
                   {14, colours::gold, Align::start, true});
        Choice* picked = has_field() && draw_field(sheet, cut_top(rest, 34, 6)) && !shown_.empty()
                             ? shown_.front()
                             : nullptr;
        if (shown_.empty())
            write_line(hall_, hall_.say("picker.nothing"), cut_top(rest, 30),
                       {14, inks::faint, Align::centre});
        for (const auto& [index, rect] :
             sheet.rows("picker.list", rest, choice_height, shown_.size(), offset_)) {
            if (draw_choice(sheet, *shown_[index], rect)) picked = shown_[index];
        }
        if (picked == nullptr) return true;
        picked->is_ticked = !picked->is_ticked;
        picked->act();
        return picked->toggles;
    }

private:
    [[nodiscard]] bool has_field() const {
        return picking_.from_typed || picking_.choices.size() > most_choices_unsearched;
    }

    /// Under what opened it, or else over that. It keeps its size during a search.
    [[nodiscard]] Rect place() const {
        const std::size_t rows =
            std::clamp<std::size_t>(picking_.choices.size(), 1, most_choices_shown);
        const Size size{picking_.width,
                        49 + (has_field() ? 40.F : 0.F) + choice_height * static_cast<float>(rows)};
        const Rect& beside = picking_.beside;
        if (beside == Rect{}) return Rect::around(table_area.centre(), size);
        Point corner{beside.x, beside.bottom() + 4};
        if (corner.y + size.height > 712) corner.y = beside.y - 4 - size.height;
        if (corner.y < 8) {
            const bool fits_right = beside.right() + 6 + size.width < 1272;
            corner = {fits_right ? beside.right() + 6 : beside.x - 6 - size.width,
                      beside.centre().y - size.height / 2};
        }
        return {std::round(std::clamp(corner.x, 8.F, 1272 - size.width)),
                std::round(std::clamp(corner.y, 8.F, 712 - size.height)), size.width, size.height};
    }

    bool draw_field(Sheet& sheet, Rect rect) {
        const std::string before = typed_;
        const std::string hint = picking_.hint.empty() ? hall_.say("picker.search") : picking_.hint;
        const bool is_entered =
            sheet.field("picker.search", rect, typed_, 400, std::exchange(is_new_, false),
                        {.hint = hint, .keeps_hint = true});
        if (typed_ != before) sift();
        return is_entered;
    }

    /// Those whose labels start with the words come first, and a number before those.
    void sift() {
        const std::string wanted = fold_name(typed_);
        shown_.clear();
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if (words_[i].find(wanted) != std::string::npos) shown_.push_back(&picking_.choices[i]);
        }
        if (!wanted.empty())
            std::ranges::stable_sort(shown_, {}, [&](const Choice* one) {
                const std::string& words =
                    words_[static_cast<std::size_t>(one - picking_.choices.data())];
                return words.starts_with(wanted) ? one->label.size() : SIZE_MAX;
            });
        own_ = picking_.from_typed && !typed_.empty() ? picking_.from_typed(typed_) : std::nullopt;
        if (own_ && whole_number_in(typed_)) shown_.clear();
        if (own_) shown_.push_back(&*own_);
        offset_ = 0;
    }

    bool draw_choice(Sheet& sheet, const Choice& choice, Rect rect) {
        const Sheet::Touch touch = sheet.area("pick." + choice.id, rect);
        Rect row = draw_row(hall_, rect,
                            touch.is_hovered || (!typed_.empty() && &choice == shown_.front()));
        if (choice.is_ticked)
            hall_.easel.canvas.glyph("check-mark", cut_right(row, 16, 6).centre(), 15, inks::fine);
        if (!choice.note.empty())
            write_line(hall_, choice.note, cut_right(row, std::round(picking_.width * 0.32F), 6),
                       {12, inks::faint, Align::end});
        write_line(hall_, choice.label, row, {14});
        return touch.is_clicked;
    }

    Hall& hall_;
    Picking picking_;
    std::vector<std::string> words_;  ///< of each choice, folded
    std::string typed_;
    std::optional<Choice> own_;  ///< what is typed
    std::vector<Choice*> shown_;
    float offset_ = 0;
    bool is_new_ = true;
};

class NameDialog final : public Dialog {
public:
    NameDialog(Hall& hall, std::string heading, std::string key, std::string name, std::size_t most,
               std::function<void(const std::string&)> take)
        : hall_(hall),
          heading_(std::move(heading)),
          key_(std::move(key)),
          name_(std::move(name)),
          most_(most),
          take_(std::move(take)) {}

    bool draw(Time now) override {
        constexpr Rect frame{360, 230, 560, 250};
        Sheet sheet = open_dialog(hall_, now, frame, heading_);
        hall_.desk.add_popup();
        const bool is_entered = sheet.field("naming.name", {404, 326, 472, 44}, name_, most_,
                                            std::exchange(is_new_, false));
        const std::string name = clean_line(name_, most_);
        if (sheet.button("room.cancel", {404, 396, 226, 52})) return false;
        const bool is_pressed = sheet.button(key_, {650, 396, 226, 52}, primary_if(!name.empty()));
        if (name.empty() || (!is_pressed && !is_entered)) return true;
        take_(name);
        return false;
    }

private:
    Hall& hall_;
    std::string heading_;
    std::string key_;
    std::string name_;
    std::size_t most_;
    std::function<void(const std::string&)> take_;
    bool is_new_ = true;
};

void browse(Hall& hall, Foreground& front, const FileWish& wish, const Path& folder) {
    namespace fs = std::filesystem;
    const auto choice_of = [&hall, &front, shared = std::make_shared<FileWish>(wish)](
                               const Path& path, const std::string& label) {
        std::error_code ignored;
        const bool is_folder = fs::is_directory(path, ignored);
        return Choice{label, clean_line(label, 200),
                      [=, &hall, &front] {
                          is_folder ? browse(hall, front, *shared, path) : shared->take(path);
                      },
                      is_folder ? hall.say("picker.folder") : ""};
    };
    std::vector<Choice> choices;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        Choice choice = choice_of(entry->path(), name);
        const bool is_wanted =
            std::ranges::count(wish.extensions, fold_name(entry->path().extension().string())) > 0;
        if (!name.starts_with('.') && (is_wanted || !choice.note.empty()))
            choices.push_back(std::move(choice));
    }
    std::ranges::sort(choices, {}, [](const Choice& one) {
        return std::pair(!one.note.empty(), fold_name(one.label));
    });
    if (folder.has_relative_path())
        choices.insert(choices.begin(), choice_of(folder.parent_path(), hall.say("picker.up")));
    const auto from_typed = [=](const std::string& typed) -> std::optional<Choice> {
        const Path path =
            typed.starts_with("~/") ? home_folder() / typed.substr(2) : folder / typed;
        std::error_code ignored;
        if (typed.find('/') == std::string::npos || !fs::exists(path, ignored)) return std::nullopt;
        return choice_of(fs::weakly_canonical(path, ignored), typed);
    };
    front.open(picker(hall, {wish.heading + hall.say("room.dot") + folder.string(),
                             std::move(choices),
                             {},
                             from_typed,
                             hall.say("picker.path"),
                             640}));
}

}  // namespace

std::unique_ptr<Dialog> picker(Hall& hall, Picking picking) {
    return std::make_unique<Picker>(hall, std::move(picking));
}

std::unique_ptr<Dialog> encoding_picker(Hall& hall, const TextEncoding& encoding,
                                        const std::function<void(const std::string&)>& take) {
    Picking picking{.heading = hall.say("workshop.encoding"), .width = 560};
    for (const EncodingChoice& choice : encoding.choices) {
        picking.choices.push_back({choice.name, choice.sample,
                                   [take, name = choice.name] { take(name); },
                                   hall.say("workshop.encoding." + choice.name)});
    }
    return picker(hall, std::move(picking));
}

std::unique_ptr<Dialog> name_dialog(Hall& hall, std::string heading, std::string key,
                                    std::string name, std::size_t most_characters,
                                    std::function<void(const std::string&)> take) {
    return std::make_unique<NameDialog>(hall, std::move(heading), std::move(key), std::move(name),
                                        most_characters, std::move(take));
}

void pick_file(Hall& hall, Foreground& front, const FileWish& wish) {
    browse(hall, front, wish, home_folder());
}

}  // namespace cardhall::ui
