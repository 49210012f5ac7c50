/* HTML that is also well-formed XML, with nothing to fetch and no script. */
#include "export/kinds.h"
#include "export/markup.h"
#include "export/quiz.h"
#include "scene/words.h"

enum { MOST_SIDE = 50 };

/* In tenths of a millimetre. A page is what A4 and Letter have in common, less the margins. */
// clang-format off
enum {
    PAGE_WIDTH = 1860, PAGE_HEIGHT = 2540, TABLE_GAP = 80, TABLE_HEADING = 90,
    MAP_WIDTH = 900, MAP_HEIGHT = 500, TEXT_HEIGHT = 250, QUESTION_HEIGHT = 150,
    MOST_CELL = 130, LEAST_CELL = PAGE_WIDTH / (MOST_SIDE + 1), LEAST_MAP_CELL = 22,
};
// clang-format on

static const char style[] =
    "@page { margin: 12mm }\n"
    "* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }\n"
    "body { margin: 0; color: #000; background: #fff; word-break: keep-all;\n"
    "  overflow-wrap: anywhere; font: 10pt/1.35 " FONT_FAMILIES " }\n"
    "section { width: 186mm; margin: auto }\n"
    "section + section { break-before: page }\n"
    "header { display: flex; justify-content: space-between; align-items: baseline; gap: 6mm;\n"
    "  margin-bottom: 3mm; padding-bottom: 1.5mm; border-bottom: .6mm solid }\n"
    "header p { flex: none; margin: 0; font-weight: bold }\n"
    "header .blank { width: 62mm; border-bottom: .2mm solid; font-weight: normal }\n"
    "h1 { margin: 0; font-size: 16pt; line-height: 1.2 }\n"
    "p { margin: 0 0 1.5mm }\n"
    ".row { display: flex; flex-wrap: wrap; justify-content: center; gap: 3mm 7mm;\n"
    "  margin-bottom: 3mm }\n"
    ".rules { flex: 1 1 80mm }\n"
    "kbd { font: bold 10pt monospace; padding: 0 1mm; border: .2mm solid; margin-right: 1mm }\n"
    ".rules span { margin-right: 3mm; white-space: nowrap }\n"
    "table { border-collapse: collapse; table-layout: fixed; break-inside: avoid;\n"
    "  align-self: start; font-size: calc(var(--cell) * .5); line-height: 1 }\n"
    "caption { font-size: 10pt; font-weight: bold; text-align: left; padding: 1mm 0;\n"
    "  white-space: nowrap }\n"
    "th, td { width: var(--cell); height: var(--cell); padding: 0; text-align: center;\n"
    "  white-space: nowrap }\n"
    "th { font-weight: normal; font-size: min(8pt, 1em) }\n"
    "td { position: relative; border: .2mm solid }\n"
    "td i { position: absolute; top: 4%; left: 6%; font: bold .65em/1 monospace }\n"
    ".wall { background: #666; color: #666 }\n"
    ".route { background: #d4d4d4; font-weight: bold }\n"
    "ol { margin: 0; padding-left: 6mm }\n"
    "li { min-height: 14.5mm; break-inside: avoid }\n"
    "li p { margin: 0 }\n"
    "li b { display: block; margin-bottom: 1mm }\n"
    "@media screen {\n"
    "  body { background: #ddd }\n"
    "  section { box-sizing: content-box; margin: 8mm auto; padding: 12mm; background: #fff }\n"
    "}\n";

typedef enum { SHOW_MAP, SHOW_BLANKS, SHOW_MINUTES } Showing;

typedef struct {
    FILE *out;
    const Exhibit *exhibit;
    Scene truth;
    Quiz quiz;
} Sheet;

static const char *translated(const Sheet *sheet, const char *english)
{
    return translate(sheet->exhibit->language, english);
}

/* The rulers count as a row and a column. */
static int cell_fitting(const Map *map, int width, int height)
{
    return min_int(min_int(width / (map->columns + 1), height / (map->rows + 1)), MOST_CELL);
}

static int map_cell_size(const Map *map)
{
    return max_int(cell_fitting(map, MAP_WIDTH, MAP_HEIGHT), LEAST_MAP_CELL);
}

/* The largest with which both tables stay on the page, if one can still write in it. */
static int table_cell_size(const Sheet *sheet)
{
    const Map *map = sheet->truth.map;
    const int room = PAGE_HEIGHT - TEXT_HEIGHT - sheet->quiz.count * QUESTION_HEIGHT -
                     max_int(MAP_HEIGHT, map_cell_size(map) * (map->rows + 1));
    const int size = max_int(cell_fitting(map, (PAGE_WIDTH - TABLE_GAP) / 2, room - TABLE_HEADING),
                             cell_fitting(map, PAGE_WIDTH, room / 2 - TABLE_HEADING));

    return size >= LEAST_CELL ? size : cell_fitting(map, PAGE_WIDTH, PAGE_HEIGHT / 2 + room);
}

static void write_cell(const Sheet *sheet, Showing showing, Side side, Cell cell)
{
    const Scene *truth = &sheet->truth;
    const Tile tile = map_tile(truth->map, cell);
    const char symbol = truth->format->symbols[tile];
    const int minute = worklist_arrival(&truth->record->lists[side], cell);
    const Bits *route = showing == SHOW_MINUTES && side == RUNNER ? truth->run->route.cells : NULL;

    if (tile == TILE_WALL) {
        /* The symbol is for printers that leave backgrounds out. */
        fprintf(sheet->out, "<td class=\"wall\">%c</td>", symbol);
        return;
    }
    fputs(route && bits_has(route, cell) ? "<td class=\"route\">" : "<td>", sheet->out);
    if (tile != TILE_OPEN)
        fprintf(sheet->out, showing == SHOW_MAP ? "<b>%c</b>" : "<i>%c</i>", symbol);
    if (showing == SHOW_MINUTES && minute != NEVER)
        fprintf(sheet->out, "%d", minute);
    fputs("</td>", sheet->out);
}

static void write_table(const Sheet *sheet, Showing showing, Side side)
{
    const Map *map = sheet->truth.map;
    const int size = showing == SHOW_MAP ? map_cell_size(map) : table_cell_size(sheet);
    Text caption = text_new(sheet->exhibit->language);
    FILE *out = sheet->out;

    fprintf(out, "<table style=\"--cell: %gmm; width: %gmm\">\n", size / 10.0,
            size * (map->columns + 1) / 10.0);
    text_say(&caption, "Arrival minutes: %s",
             translated(sheet, words_of(sheet->truth.format)->sides[side]));
    if (showing != SHOW_MAP)
        write_element(out, "caption", caption.bytes);
    fputs("<tr><th></th>", out);
    for (int column = 0; column < map->columns; column++)
        fprintf(out, "<th>%d</th>", column);
    for (int row = 0; row < map->rows; row++) {
        fprintf(out, "</tr>\n<tr><th>%d</th>", row);
        for (int column = 0; column < map->columns; column++)
            write_cell(sheet, showing, side, map_cell(map, row, column));
    }
    fputs("</tr>\n</table>\n", out);
}

static void write_symbols(const Sheet *sheet)
{
    const Format *format = sheet->truth.format;
    const Words *words = words_of(format);
    const char *const names[TILE_COUNT] = {[TILE_SOURCE] = words->sides[HAZARD],
                                           [TILE_RUNNER] = words->sides[RUNNER],
                                           [TILE_WALL] = words->wall,
                                           [TILE_DEN] = words->goal};

    fputs("<p>", sheet->out);
    for (Tile tile = TILE_WALL; tile < TILE_COUNT && format->symbols[tile]; tile++) {
        fprintf(sheet->out, "<span><kbd%s>%c</kbd>", tile == TILE_WALL ? " class=\"wall\"" : "",
                format->symbols[tile]);
        write_escaped(sheet->out, translated(sheet, names[tile]));
        fputs("</span>\n", sheet->out);
    }
    fputs("</p>\n", sheet->out);
}

static void write_task(const Sheet *sheet)
{
    const Format *format = sheet->truth.format;
    Text rules = text_new(sheet->exhibit->language);

    text_tell(&rules, words_of(format)->rule);
    text_space(&rules);
    text_say(&rules, "Each minute the hazard spreads one cell up, down, left and right, and then "
                     "the runner moves one cell. Walls stop both.");
    text_space(&rules);
    if (format->goal == GOAL_DEN)
        text_say(&rules, "Water never enters the den.");
    else if (format->goal == GOAL_OFF_MAP)
        text_say(&rules, "Stepping off the map takes a minute.");
    fputs("<div class=\"row\">\n<div class=\"rules\">\n", sheet->out);
    write_symbols(sheet);
    write_element(sheet->out, "p", rules.bytes);
    write_element(
        sheet->out, "p",
        translated(sheet, N_("Write in each cell the minute in which it is first reached, "
                             "starting from 0. Fill in the hazard's table to the end, and "
                             "the runner's until it escapes or has nowhere to go. Cells "
                             "are written (row, column).")));
    fputs("</div>\n", sheet->out);
    write_table(sheet, SHOW_MAP, RUNNER);
    fputs("</div>\n", sheet->out);
}

static void write_page(const Sheet *sheet, bool is_key)
{
    FILE *out = sheet->out;

    fputs("<section>\n<header>\n", out);
    write_element(out, "h1", exhibit_title(sheet->exhibit).bytes);
    fputs(is_key ? "<p>" : "<p class=\"blank\">", out);
    write_escaped(out, translated(sheet, is_key ? N_("Answer key") : N_("Student:")));
    fputs("</p>\n</header>\n", out);
    if (!is_key)
        write_task(sheet);
    fputs("<div class=\"row\">\n", out);
    for (Side side = 0; side < SIDE_COUNT; side++)
        write_table(sheet, is_key ? SHOW_MINUTES : SHOW_BLANKS, side);
    fputs("</div>\n<ol>\n", out);
    for (int i = 0; i < sheet->quiz.count; i++) {
        fputs("<li>", out);
        write_element(out, "p", sheet->quiz.exercises[i].question.bytes);
        if (is_key)
            write_element(out, "b", sheet->quiz.exercises[i].answer.bytes);
        fputs("</li>\n", out);
    }
    fputs("</ol>\n</section>\n", out);
}

static bool write_sheet(FILE *out, const Exhibit *exhibit, const Run *run)
{
    const Position outcome = {run->record->outcome.position.phase, WHOLE_PHASE};
    Sheet sheet = {out, exhibit,
                   .truth = scene_at(run, exhibit->scene.format, outcome, GRAIN_MINUTE)};

    if (!quiz_compose(&sheet.quiz, exhibit, &sheet.truth))
        return false;
    fprintf(out, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\"/>\n",
            language_code(exhibit->language));
    write_element(out, "title", exhibit_title(exhibit).bytes);
    fprintf(out, "<style>\n%s</style>\n</head>\n<body>\n", style);
    write_page(&sheet, false);
    write_page(&sheet, true);
    fputs("</body>\n</html>\n", out);
    return true;
}

bool write_worksheet(FILE *out, const Exhibit *exhibit, Text *error)
{
    const Map *map = exhibit->scene.map;
    Run run;

    if (map->rows > MOST_SIDE || map->columns > MOST_SIDE)
        return text_fail(error, "a worksheet has room for %d x %d cells, but this map has %d x %d",
                         MOST_SIDE, MOST_SIDE, map->rows, map->columns);
    /* The key must be right, whatever method or mistake is on show. */
    const bool written = run_init(&run, map, algorithm_of(METHOD_LOCKSTEP)) && run_finish(&run) &&
                         write_sheet(out, exhibit, &run);
    run_free(&run);
    return written || text_fail_memory(error);
}
