#include "ui/screens/table_talk.hpp"

#include "ui/screens/push_to_talk.hpp"
#include "ui/screens/seat_signs.hpp"

namespace cardhall::ui {
namespace {

constexpr std::size_t most_toasts = 3;
constexpr std::size_t most_watchers_named = 12;
constexpr TextStyle toast_style{
    .size = 13.5F, .align = Align::start, .min_size = 12, .bold_colour = colours::gold};

float toast_height(Canvas& canvas, const Spans& spans, float width, float most) {
    return std::min(std::ceil(canvas.measure(spans, toast_style, width - 20).height), most) + 16;
}

void draw_toast(Canvas& canvas, Rect rect, const Spans& spans, Colour edge) {
    canvas.glow(rect, 9, 8, colours::black.faded(0.8F));
    canvas.fill(rect, 9, {rgb(0x2a3c68), rgb(0x1a2748)});
    canvas.stroke(rect, 9, 1.5F, edge);
    canvas.text(spans, {rect.x + 10, rect.y + 7, rect.width - 20, rect.height - 14}, toast_style);
}

}  // namespace

TableTalk::TableTalk(Hall& hall, RoomVisit& visit)
    : hall_(hall), visit_(visit), panel_(hall, visit) {
    count_new_lines();
}

std::size_t TableTalk::count_new_lines() {
    const std::deque<RoomVisit::Line>& chat = visit_.chat;
    const auto known = std::find_if(chat.rbegin(), chat.rend(), [&](const RoomVisit::Line& line) {
        return last_line_ && (line.at < last_line_->at ||
                              (line.at == last_line_->at && line.said == last_line_->said));
    });
    const auto count = static_cast<std::size_t>(known - chat.rbegin());
    if (count > 0) last_line_ = chat.back();
    return count;
}

std::optional<Seat> TableTalk::seat_of(PersonId id) const {
    const Person* person = visit_.view->find(id);
    return person && person->table == visit_.self().table ? person->seat : std::nullopt;
}

void TableTalk::hear(const ChatLine& line, Time now) {
    const std::optional<Seat> seat = line.emote ? seat_of(line.from) : std::nullopt;
    if (seat) {
        std::erase_if(sayings_, [&](const Saying& old) { return old.seat == seat; });
        sayings_.push_back({line, seat, now + bubble_time});
        return;
    }
    if (is_open_ || line.from == visit_.you) return;
    if (!line.emote) ++unread_;
    const auto is_toast = [](const Saying& one) { return !one.seat; };
    if (std::cmp_greater_equal(std::ranges::count_if(sayings_, is_toast), most_toasts))
        sayings_.erase(std::ranges::find_if(sayings_, is_toast));
    sayings_.push_back({line, std::nullopt, now + toast_time});
}

bool TableTalk::tick(Time now) {
    const std::size_t news = count_new_lines();
    for (std::size_t i = visit_.chat.size() - news; i < visit_.chat.size(); ++i) {
        const RoomVisit::Line& line = visit_.chat[i];
        if (!line.news) hear(line.said, line.at);
    }
    const std::size_t over = std::erase_if(sayings_, [&](const Saying& one) {
        return now >= one.until || visit_.muted.contains(one.line.from) || (is_open_ && !one.seat);
    });
    const std::shared_ptr<Intercom> intercom = visit_.authority->intercom();
    const std::vector<PersonId> before =
        std::exchange(speakers_, intercom ? intercom->speakers() : std::vector<PersonId>());
    return news > 0 || over > 0 || before != speakers_;
}

void TableTalk::draw_at(Seat seat, Rect plate) const {
    Canvas& canvas = hall_.easel.canvas;
    if (std::ranges::any_of(speakers_, [&](PersonId id) { return seat_of(id) == seat; })) {
        canvas.stroke(plate, 10, 2.5F, colours::good);
        draw_badge(canvas, {plate.x + 4, plate.y + 1}, "speaker", colours::good);
    }
    const auto saying = std::ranges::find(sayings_, std::optional(seat), &Saying::seat);
    if (saying == sayings_.end()) return;
    const std::string text =
        hall_.easel.catalogue.name("chat.emote", saying->line.emote.value_or(Emote::hello));
    const TextStyle style{.font = Font::menu_bold,
                          .size = 19,
                          .colour = rgb(0x1d1505),
                          .wrap = false,
                          .min_size = 12};
    // It stands towards the middle of the table, clear of the timer.
    const float side = plate.y > table_area.centre().y ? -1.F : 1.F;
    const Rect bubble = Rect::around(
        plate.centre() + Point{0, side * (plate.height / 2 + 42)},
        {std::clamp(std::ceil(canvas.measure(text, style).width) + 36, 96.F, 196.F), 40});
    canvas.glow(bubble, 18, 10, colours::black.faded(0.7F));
    canvas.fill(Box({bubble.x + 26, bubble.centre().y - side * 19}, {16, 16}, 45), 2,
                colours::ivory);
    canvas.fill(bubble, 18, colours::ivory);
    canvas.text(text, bubble.inset(6), style);
}

void TableTalk::draw_toasts(Rect column) const {
    Canvas& canvas = hall_.easel.canvas;
    // A bubble may hang over the top of the column.
    const bool has_bubble =
        std::ranges::any_of(sayings_, [](const Saying& one) { return one.seat.has_value(); });
    float top = column.y + (has_bubble ? 58.F : 0.F);
    const auto add = [&](const Spans& spans, Colour edge) {
        const Rect rect{column.x, top, column.width, toast_height(canvas, spans, column.width, 70)};
        if (rect.bottom() > column.bottom()) return;
        draw_toast(canvas, rect, spans, edge);
        top = rect.bottom() + 5;
    };
    for (const Saying& saying : sayings_) {
        if (saying.seat) continue;
        const ChatLine& line = saying.line;
        add({{hall_.say("chat.speaker", {{"name", line.name}}), true},
             {line.emote ? hall_.easel.catalogue.name("chat.emote", *line.emote) : line.text}},
            colours::gold);
    }
    for (const PersonId id : speakers_) {
        const Person* person = visit_.view->find(id);
        if (person && !seat_of(id))
            add({{hall_.say("seats.speaking", {{"player", person->name}})}}, colours::good);
    }
}

void TableTalk::draw_watchers(Sheet& sheet, Rect rect, Rect column) const {
    Canvas& canvas = hall_.easel.canvas;
    std::string names;
    std::size_t count = 0;
    for (const Person& person : visit_.view->people) {
        if (person.table != visit_.self().table || person.seat || !person.is_connected) continue;
        if (++count <= most_watchers_named) names += '\n' + person.name;
    }
    if (count > most_watchers_named) names += "\n…";
    const Colour colour = count > 0 ? rgb(0x8cd4ff) : colours::muted;
    draw_panel(canvas, rect, 1);
    canvas.glyph("semi-closed-eye", {rect.x + 17, rect.centre().y}, 21, colour);
    canvas.text(
        std::to_string(count), {rect.x + 28, rect.y, rect.width - 31, rect.height},
        {.font = Font::menu_bold, .size = 15, .colour = colour, .wrap = false, .min_size = 9});
    if (!sheet.area("seats.watchers", rect, Desk::Use::look).is_hovered) return;
    const Spans spans{
        {count == 0 ? hall_.say("seats.no_watchers")
                    : hall_.easel.catalogue.count("seats.watchers", static_cast<int>(count)),
         true},
        {names}};
    const float height = toast_height(canvas, spans, column.width, 260);
    draw_toast(canvas, {column.x, rect.y - 6 - height, column.width, height}, spans, colour);
}

void TableTalk::draw(Rect column, Rect bar, Time now) {
    Canvas& canvas = hall_.easel.canvas;
    Sheet sheet(hall_, now, Sheet::Reach::beside_table);
    if (is_open_) {
        // The newest lines of the log stay in sight below it, as far as there is room.
        const Rect area{column.x - 8, column.y, column.width + 16,
                        std::clamp(column.height - 110, 260.F, 400.F)};
        canvas.glow(area, 10, 6, colours::night);
        panel_.draw(sheet, area);
        if (visit_.authority->intercom())
            draw_talk_spot(hall_, {area.x, area.bottom() + 4, area.width, 34});
    } else {
        draw_toasts(column);
    }
    const Rect button{bar.x, bar.y, bar.width - 56, bar.height};
    if (sheet.button("seats.chat", hall_.say(is_open_ ? "control.close" : "seats.chat"), button,
                     Emphasis::plain)) {
        is_open_ = !is_open_;
        unread_ = 0;
        if (is_open_) panel_.begin_typing();
    }
    draw_watchers(sheet, {bar.right() - 52, bar.y, 52, bar.height}, column);
    if (unread_ == 0) return;
    const Rect mark = Rect::around({button.right() - 8, button.y + 1}, {22, 22});
    canvas.fill(mark, 11, {rgb(0xff6a54), rgb(0xc82418)});
    canvas.text(unread_ > 9 ? "9+" : std::to_string(unread_), mark,
                {.font = Font::menu_bold, .size = 12, .colour = colours::white, .wrap = false});
}

}  // namespace cardhall::ui
