#include "ui/audio/scores.hpp"

#include <array>

namespace cardhall::ui {
namespace {

// They are to be thought over for hours, so the tunes are slow, and rest for whole passages.

constexpr auto menu_passages = std::to_array<MusicPassage>({
    {"D Bm G A D G Em A", "0.1.23",
     "F#5:2 A5 | F#5:2 D5 | B4 D5 G5 | E5:3 | F#5:2 A5 | B5:2 G5 | E5 G5 F#5 | E5:3 |",
     Lead::bells},
    {"D Bm G A Bm G As D", "012321",
     "F#5:2 A5 | B5:2 F#5 | G5 F#5 D5 | C#5:2 E5 | D5:2 F#5 | D5 B4:2 | E5:3 | D5:3 |",
     Lead::bells},
    {"G D Em Bm G D Em A", "0.2.3.",
     "B4:3 | A4:2 F#4 | G4 B4 E5 | D5:3 | D5:2 B4 | A4:2 D5 | B4:2 G4 | A4:3 |"},
    {"Bm G D A Bm G Em As", "01234.", ""},
});

constexpr auto table_passages = std::to_array<MusicPassage>({
    {"Ems C G D Em C Am Bm", "0.1.2.3.", ""},
    {"Em C G D Em Am C D", "0.1.3...",
     "B4:3 A4 | G4:2 E4:2 | - D4 G4 B4 | A4:4 | B4:3 D5 | E5:2 C5:2 | G4:2 E4 G4 | F#4:4 |"},
    {"G D Em C G D Cs Cs", "0..12.4.",
     "-:2 D5 B4 | A4:4 | -:2 G5 E5 | E5:4 | -:2 B4 D5 | F#5:2 A5:2 | G5:4 | -:4 |", Lead::bells},
    {"Am Em C G Am Em Ds D", "0...2.1.",
     "E4 A4 C5:2 | B4:4 | G4 C5 E5:2 | D5:4 | C5 B4 A4:2 | G4:2 B4:2 | A4:4 | -:4 |", Lead::harp},
    {"C G Am Em C G Bm Bm", "0.12..3.",
     "E5:3 D5 | B4:4 | C5:2 A4:2 | B4:4 | G4:2 C5:2 | B4:2 D5:2 | F#4:4 | -:4 |"},
});

constexpr auto danger_passages = std::to_array<MusicPassage>({
    {"Em Em C C Am Am B B", "0.1.1.2.",
     "-:4 | B4:3 C5 | G4:4 | -:4 | -:2 A4 B4 | C5:4 | B4:2 F#4:2 | -:4 |"},
    {"Em Em F F Am C Bs B", "0.21..1.",
     "E5:4 | -:2 G5:2 | F5:4 | -:4 | E5:2 C5:2 | G4:4 | F#4:4 | D#5:4 |", Lead::bells},
});

constexpr auto result_passages = std::to_array<MusicPassage>({
    {"G C G D Em C Ds D", "0.1.3.",
     "-:3 | -:3 | B4 D5 G5 | F#5:3 | E5:2 G5 | E5:2 C5 | A4:3 | -:3 |", Lead::harp},
    {"C G Am Em C D G Gs", "012.3.",
     "E5:3 | D5:2 B4 | C5:2 A4 | B4:3 | G4 C5 E5 | D5:2 A4 | G4:3 | -:3 |"},
});

}  // namespace

MusicScore score_of(Piece piece) {
    switch (piece) {
        case Piece::menu: return {72, 3, false, menu_passages};
        case Piece::table: return {60, 4, false, table_passages};
        case Piece::danger: return {72, 4, true, danger_passages};
        case Piece::result: break;
    }
    return {64, 3, false, result_passages};
}

}  // namespace cardhall::ui
