#include "engine/games/duel/run/course_reader.hpp"

#include <deque>

#include "engine/games/duel/cards/compiler.hpp"
#include "engine/games/duel/cards/format.hpp"
#include "engine/games/duel/run/course_cards.hpp"

namespace cardhall::duel::run {
namespace {

constexpr std::size_t most_acts = 6;
constexpr std::size_t most_floors = 8;
constexpr std::size_t most_answers = 4;
constexpr int most_health = 999;

class CourseReader {
public:
    CourseReader(const CourseText& text, std::shared_ptr<const Pool> pool)
        : text_(text), first_(text.parts.front()), pool_(*pool) {
        course_ = {.id = text.pack + '/' + first_.json().key, .pool = std::move(pool)};
    }

    Course read() && {
        for (const JsonAt& part : text_.parts)
            part.allow_only({"name", "about", "packs", "health_for_a_boss", "health_for_a_rest",
                             "opening", "heroes", "acts", "difficulties", "opponents", "treasures",
                             "events", "cards"});
        course_.name = words(text_.find("name") ? text_.find("name") : first_.need("name"));
        course_.about = words(text_.find("about"));
        course_.health_for_a_boss = number(text_.find("health_for_a_boss"), 0, most_health);
        course_.health_for_a_rest = number(text_.find("health_for_a_rest"), 0, most_health);
        std::ranges::copy_if(pool_.card_ids(), std::back_inserter(course_.rewards),
                             [&](CardId id) { return pool_[id].collectible; });
        if (const auto opening = text_.find("opening")) course_.opening = consequence(*opening, {});
        read_all("acts", course_.acts, &CourseReader::act);
        read_all("heroes", course_.heroes, &CourseReader::hero);
        read_all("difficulties", course_.difficulties, &CourseReader::difficulty);
        read_all("opponents", course_.opponents, &CourseReader::opponent);
        for (const JsonAt& at : text_.list("treasures"))
            course_.treasures.push_back(
                {treasure(at.need("id")), !at.find("offered") || at.find("offered")->boolean()});
        for (const JsonAt& at : text_.list("events")) course_.events.push_back(event(at));
        check_stops();
        return std::move(course_);
    }

private:
    /// It must have at least one.
    template <class T>
    void read_all(std::string_view key, std::vector<T>& all,
                  T (CourseReader::*read_one)(const JsonAt&) const) {
        for (const JsonAt& at : text_.list(key)) all.push_back((this->*read_one)(at));
        if (all.empty()) first_.complain(error_of("error.run.none", {{"field", key}}));
    }

    static Translated words(const std::optional<JsonAt>& at) {
        return at ? read_translated(*at) : Translated();
    }
    static int number(const std::optional<JsonAt>& at, int least, int most) {
        return at ? static_cast<int>(at->integer(least, most)) : 0;
    }
    static std::vector<JsonAt> items(const std::optional<JsonAt>& at) {
        return at ? at->one_or_more() : std::vector<JsonAt>();
    }

    /// `name` may leave out the course's own pack.
    [[nodiscard]] CardId card(const JsonAt& at, const std::string& name, const auto& is_right,
                              std::string_view otherwise) const {
        const CardId id =
            course_.card(name.find('/') == std::string::npos ? text_.pack + '/' + name : name);
        if (id == CardId::none)
            at.complain_unknown("card", name, {});
        else if (!is_right(id))
            at.complain(error_of(otherwise, {{"card", name}}));
        return id;
    }
    [[nodiscard]] CardId playable(const JsonAt& at, const std::string& name) const {
        return card(
            at, name, [&](CardId id) { return is_playable(pool_[id]); }, "error.run.not_playable");
    }
    [[nodiscard]] CardId treasure(const std::optional<JsonAt>& at) const {
        if (!at) return CardId::none;
        return card(
            *at, at->text(), [&](CardId id) { return can_be_a_treasure(pool_, id); },
            "error.run.not_a_treasure");
    }

    [[nodiscard]] Deck deck(const JsonAt& at, std::string_view hero_key) const {
        Deck read;
        if (const std::optional<JsonAt> name = at.need(hero_key))
            read.hero = card(
                *name, name->text(), [&](CardId id) { return pool_[id].type == CardType::hero; },
                "error.run.not_a_hero");
        const std::optional<JsonAt> cards = at.need("deck");
        for (const JsonAt& line : cards ? cards->members() : std::vector<JsonAt>())
            std::fill_n(std::back_inserter(read.cards), line.integer(1, max_deck),
                        playable(line, line.json().key));
        if (cards && (read.cards.size() < smallest_deck || read.cards.size() > max_deck))
            cards->complain(
                error_of("error.run.deck_size", {{"least", smallest_deck}, {"most", max_deck}}));
        return read;
    }

    [[nodiscard]] StartingHero hero(const JsonAt& at) const {
        at.allow_only({"hero", "health", "deck"});
        return {deck(at, "hero"), number(at.need("health"), 1, most_health)};
    }

    [[nodiscard]] Opponent opponent(const JsonAt& at) const {
        Opponent read{deck(at, "id"), words(at.find("about"))};
        if (const std::optional<JsonAt> rank = at.find("rank"))
            read.rank = static_cast<StopKind>(
                rank->one_of(std::span(enum_names<StopKind>).first(index_of(StopKind::camp)),
                             "name")
                    .value_or(0));
        read.act = static_cast<std::size_t>(
            number(at.need("act"), 1,
                   static_cast<int>(std::max<std::size_t>(course_.acts.size(), 1))) -
            1);
        return read;
    }

    [[nodiscard]] Act act(const JsonAt& at) const {
        at.allow_only({"name", "backdrop", "light", "floors"});
        Act read{words(at.need("name"))};
        if (const auto backdrop = at.find("backdrop"))
            read.backdrop = backdrop->named<Backdrop>("backdrop");
        if (const auto light = at.find("light")) read.light = light->named<Light>("light");
        for (const JsonAt& floor : items(at.need("floors"))) {
            std::vector<StopKind>& kinds = read.floors.emplace_back();
            for (const JsonAt& kind : floor.one_or_more()) kinds.push_back(kind.named<StopKind>());
            if (kinds.empty() || kinds.size() > stops_on_a_floor)
                floor.complain(error_of("error.run.floor", {{"most", stops_on_a_floor}}));
        }
        if (read.floors.size() > most_floors || course_.acts.size() == most_acts)
            at.complain(
                error_of("error.run.too_long", {{"acts", most_acts}, {"floors", most_floors}}));
        return read;
    }

    [[nodiscard]] Difficulty difficulty(const JsonAt& at) const {
        at.allow_only({"name", "about", "bot", "health", "enemy_health", "duel", "elite", "boss"});
        Difficulty read{words(at.need("name")), words(at.find("about"))};
        if (const auto bot = at.find("bot")) read.bot = bot->named<BotLevel>();
        read.health = number(at.find("health"), -most_health, most_health);
        read.enemy_health = number(at.find("enemy_health"), -90, 1000);
        for (std::size_t rank = 0; rank < read.enemy_treasures.size(); ++rank) {
            for (const JsonAt& one : items(at.find(enum_names<StopKind>[rank])))
                read.enemy_treasures[rank].push_back(treasure(one));
            if (read.enemy_treasures[rank].size() > max_treasures)
                at.complain(error_of("error.json.list_too_long"));
        }
        return read;
    }

    /// `others` are the fields that may stand beside its own.
    [[nodiscard]] Consequence consequence(const JsonAt& at,
                                          std::vector<std::string_view> others) const {
        others.insert(others.end(),
                      {"health", "cards", "offer", "treasure", "remove", "improve", "copy"});
        at.allow_only(others);
        Consequence read{.health = number(at.find("health"), -most_health, most_health),
                         .removes = number(at.find("remove"), 0, 5),
                         .improves = number(at.find("improve"), 0, 5),
                         .copies = number(at.find("copy"), 0, 5)};
        for (const JsonAt& one : items(at.find("cards")))
            read.cards.push_back(playable(one, one.text()));
        if (const auto offer = at.find("offer")) read.offer = offer->named<Rarity>("rarity");
        if (const auto given = at.find("treasure"); given && given->is(Json::Kind::boolean))
            read.offers_treasure = given->boolean();
        else
            read.treasure = treasure(given);
        return read;
    }

    [[nodiscard]] Encounter event(const JsonAt& at) const {
        at.allow_only({"id", "name", "text", "art", "answers"});
        const std::optional<JsonAt> id = at.need("id");
        Encounter read{id ? id->text() : "", words(at.need("name")), words(at.need("text"))};
        if (id && course_.event(read.id) != nullptr)
            id->complain(error_of("error.run.event_twice", {{"id", read.id}}));
        if (const std::optional<JsonAt> art = at.find("art")) {
            art->allow_only({"glyph", "backdrop", "light"});
            if (const auto glyph = art->find("glyph")) read.art.glyph = glyph->text();
            if (const auto backdrop = art->find("backdrop"))
                read.art.backdrop = name_of(backdrop->named<Backdrop>("backdrop"));
            if (const auto light = art->find("light"))
                read.art.light = name_of(light->named<Light>("light"));
        }
        for (const JsonAt& one : items(at.need("answers"))) {
            Answer& answer = read.answers.emplace_back(
                Answer{words(one.need("text")), consequence(one, {"text", "gamble"})});
            for (const JsonAt& side : items(one.find("gamble")))
                answer.gamble.push_back(consequence(side, {}));
            if (one.find("gamble") && answer.gamble.size() != 2)
                one.complain(error_of("error.run.gamble"));
        }
        if (read.answers.empty() || read.answers.size() > most_answers)
            at.complain(error_of("error.run.answers", {{"most", most_answers}}));
        return read;
    }

    /// Each stop that a map can have needs something to put there.
    void check_stops() const {
        for (std::size_t number = 0; number < course_.acts.size(); ++number) {
            EnumSet<StopKind> needed{StopKind::boss};
            for (const auto& floor : course_.acts[number].floors) {
                for (const StopKind kind : floor) needed.add(kind);
            }
            needed.remove(StopKind::camp);
            if (!course_.events.empty()) needed.remove(StopKind::event);
            for (const Opponent& one : course_.opponents) {
                if (one.act == number) needed.remove(one.rank);
            }
            for (const StopKind kind : needed)
                first_.complain(error_of("error.run.empty_stop",
                                         {{"act", number + 1}, {"kind", name_of(kind)}}));
        }
    }

    const CourseText& text_;
    const JsonAt& first_;
    const Pool& pool_;
    Course course_;
};

}  // namespace

Courses read_courses(std::span<const Pack> packs, const ArtCheck& check_art) {
    Courses courses;
    std::deque<JsonReading> readings;
    const auto take_problems = [&] {
        for (JsonReading& reading : readings)
            std::ranges::move(std::exchange(reading.problems, {}),
                              std::back_inserter(courses.problems));
    };
    std::vector<CourseText> texts;
    for (const Pack& pack : packs) {
        std::map<std::string, CourseText> by_id;
        for (const PackFile& file : pack.files) {
            if (file.json.find("runs") == nullptr) continue;
            const JsonAt root(readings.emplace_back(JsonReading{file.json, file.name, true}));
            for (const JsonAt& part : root.find("runs")->members()) {
                if (part.expect(Json::Kind::object))
                    by_id.try_emplace(part.json().key, CourseText{pack.id})
                        .first->second.parts.push_back(part);
            }
        }
        for (auto& [id, text] : by_id) texts.push_back(std::move(text));
    }
    take_problems();
    for (const CourseText& text : texts) {
        const std::size_t before = courses.problems.size();
        CompiledPool compiled = compile_course(packs, text, check_art);
        std::ranges::move(compiled.problems, std::back_inserter(courses.problems));
        Course course = CourseReader(text, std::move(compiled.pool)).read();
        take_problems();
        if (courses.problems.size() == before) courses.sound.push_back(std::move(course));
    }
    return courses;
}

}  // namespace cardhall::duel::run
