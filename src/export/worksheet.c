/* HTML that is also well-formed XML, with nothing to fetch and no script. */
#include "export/kinds.h"
#include "export/markup.h"
#include "export/page_plan.h"
#include "export/quiz.h"
#include "scene/narration.h"

enum { MOST_SIDE = 50 };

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
    "kbd { display: inline-block; width: 4.6mm; margin-right: 1.2mm; border: .2mm solid #000;\n"
    "  font: bold 10pt/4.2mm monospace; text-align: center }\n"
    ".rules span { margin-right: 3mm; white-space: nowrap }\n"
    "figure { margin: 0; break-inside: avoid }\n"
    "figcaption { font-weight: bold; padding: 1mm 0 0 var(--ruler); white-space: nowrap }\n"
    "table { border-collapse: collapse; table-layout: fixed; line-height: 1;\n"
    "  font-size: calc(var(--cell) * .48) }\n"
    "th, td { padding: 0; text-align: center; white-space: nowrap }\n"
    "th { font-weight: normal; font-size: min(8pt, 1.2em) }\n"
    "th:first-child { width: var(--ruler) }\n"
    "tr:first-child { height: var(--ruler) }\n"
    "td { position: relative; height: var(--cell); border: .2mm solid #000 }\n"
    "td b { font: bold 1.4em/1 monospace }\n"
    "td i { position: absolute; top: 4%; left: 6%; font: bold max(.6em, 5pt)/1 monospace }\n"
    "section:first-child td i { font-size: max(.6em, min(9pt, 1.3em)) }\n"
    ".wall { background: #777; color: #777 }\n"
    ".route { background: #d4d4d4; font-weight: bold }\n"
    "ol { margin: 0; padding: 1mm 0 0 6mm }\n"
    "li { padding-top: 1.5mm; break-inside: avoid }\n"
    "li.blank { min-height: var(--question); border-bottom: .2mm dotted }\n"
    "li p { margin: 0 }\n"
    "@media screen {\n"
    "  body { background: #ddd }\n"
    "  section { box-sizing: content-box; margin: 8mm auto; padding: 12mm; background: #fff }\n"
    "}\n";

typedef enum { SHOW_MAP, SHOW_BLANKS, SHOW_MINUTES } Showing;

typedef struct {
    FILE *out;
    const ExportRequest *request;
    const ExportItem *item;
    Scene truth;
    Quiz quiz;
    PagePlan plan;
} Sheet;

static const char *translated(const Sheet *sheet, const char *english)
{
    return translate(sheet->request->language, english);
}

static double millimetres(int tenths)
{
    return tenths / 10.0;
}

static void write_cell(const Sheet *sheet, Showing showing, Side side, Cell cell)
{
    const Scene *truth = &sheet->truth;
    const Tile tile = map_tile(truth->map, cell);
    const char symbol = truth->format->symbols[tile];
    const int minute = trace_arrival(truth->trace, side, cell);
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

static void write_table(const Sheet *sheet, Showing showing, Side side, int size)
{
    const Map *map = sheet->truth.map;
    Text caption = text_new(sheet->request->language);
    FILE *out = sheet->out;

    text_say(&caption, "Arrival minutes: %s", translated(sheet, sheet->truth.skin->sides[side]));
    fputs("<figure>\n", out);
    if (showing != SHOW_MAP)
        write_element(out, "figcaption", caption.bytes);
    fprintf(out, "<table style=\"--cell: %gmm; width: %gmm\">\n", millimetres(size),
            millimetres(PAPER_RULER + size * map->columns));
    fputs("<tr><th></th>", out);
    for (int column = 0; column < map->columns; column++)
        fprintf(out, "<th>%d</th>", column);
    for (int row = 0; row < map->rows; row++) {
        fprintf(out, "</tr>\n<tr><th>%d</th>", row);
        for (int column = 0; column < map->columns; column++)
            write_cell(sheet, showing, side, map_cell(map, row, column));
    }
    fputs("</tr>\n</table>\n</figure>\n", out);
}

static void write_symbols(const Sheet *sheet)
{
    const Format *format = sheet->truth.format;
    const Skin *skin = skin_of(format);
    const char *const names[TILE_COUNT] = {[TILE_SOURCE] = skin->sides[HAZARD],
                                           [TILE_RUNNER] = skin->sides[RUNNER],
                                           [TILE_WALL] = skin->wall,
                                           [TILE_GOAL] = exit_words_of(format)->name};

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
    Text rules = text_new(sheet->request->language);
    Text task = rules;

    narrate_aim(&sheet->truth, true, &rules);
    text_add(&rules, " %s", translated(sheet, skin_of(format)->move_rule));
    if (exit_words_of(format)->last_move)
        text_add(&rules, " %s", translated(sheet, exit_words_of(format)->last_move));
    text_say(&task,
             "In each table, write the minute in which a cell is first reached, starting from 0. "
             "Fill in the first to the end, and the second until %c escapes or has nowhere to go. "
             "Cells are written (row, column).",
             format->symbols[TILE_RUNNER]);
    fputs("<div class=\"row\">\n<div class=\"rules\">\n", sheet->out);
    write_symbols(sheet);
    write_element(sheet->out, "p", rules.bytes);
    write_element(sheet->out, "p", task.bytes);
    fputs("</div>\n", sheet->out);
    write_table(sheet, SHOW_MAP, RUNNER, sheet->plan.map_cell);
    fputs("</div>\n", sheet->out);
}

static void write_page(const Sheet *sheet, bool is_key)
{
    FILE *out = sheet->out;

    fprintf(out, "<section style=\"--question: %gmm\">\n<header>\n",
            millimetres(sheet->plan.question));
    write_element(out, "h1", item_title(sheet->item, sheet->request->language).bytes);
    fputs(is_key ? "<p>" : "<p class=\"blank\">", out);
    write_escaped(out, translated(sheet, is_key ? N_("Answer key") : N_("Your name:")));
    fputs("</p>\n</header>\n", out);
    if (!is_key)
        write_task(sheet);
    fputs("<div class=\"row\">\n", out);
    for (Side side = 0; side < SIDE_COUNT; side++)
        write_table(sheet, is_key ? SHOW_MINUTES : SHOW_BLANKS, side,
                    is_key ? sheet->plan.key_cell : sheet->plan.blank_cell);
    fputs("</div>\n<ol>\n", out);
    for (int i = 0; i < sheet->quiz.count; i++) {
        fputs(is_key ? "<li>" : "<li class=\"blank\">", out);
        write_element(out, "p", sheet->quiz.exercises[i].question.bytes);
        if (is_key)
            write_element(out, "b", sheet->quiz.exercises[i].answer.bytes);
        fputs("</li>\n", out);
    }
    fputs("</ol>\n</section>\n", out);
}

static bool write_sheet(FILE *out, Recording *recording, const Run *run, bool is_key)
{
    const ExportRequest *request = recording->request;
    const Frame shown = recording_lone_still(recording);
    Sheet sheet = {out, request, recording->item,
                   .truth = scene_at(run, recording->item->format, position_of_outcome(run->trace),
                                     STEP_MINUTE)};

    if (!quiz_compose(&sheet.quiz, &shown.scenes[shown.panes - 1], &sheet.truth, request->language))
        return false;
    sheet.plan = page_plan(sheet.truth.map, sheet.quiz.count);
    write_page(&sheet, is_key);
    return true;
}

static bool write_item(FILE *out, const ExportRequest *request, int item, bool is_key, Text *error)
{
    const Map *map = &request->items[item].entry->map;
    Recording recording;
    Run run = {0};
    /* The key must be right, whatever method or mistake is on show. */
    const bool written = recording_open(&recording, request, item, error) &&
                         ((run_init(&run, map, algorithm_of(METHOD_LOCKSTEP)) && run_finish(&run) &&
                           write_sheet(out, &recording, &run, is_key)) ||
                          text_fail_memory(error));

    run_free(&run);
    recording_close(&recording);
    return written;
}

bool write_worksheet(FILE *out, const ExportRequest *request, Text *error)
{
    for (int i = 0; i < request->count; i++) {
        const Map *map = &request->items[i].entry->map;
        if (map->rows > MOST_SIDE || map->columns > MOST_SIDE)
            return text_fail(error,
                             "a worksheet has room for %d x %d cells, but this map has %d x %d",
                             MOST_SIDE, MOST_SIDE, map->rows, map->columns);
    }
    fprintf(out, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\"/>\n",
            language_code(request->language));
    write_element(out, "title", item_title(request->items, request->language).bytes);
    fprintf(out, "<style>\n:root { --ruler: %gmm }\n%s</style>\n</head>\n<body>\n",
            millimetres(PAPER_RULER), style);
    for (SheetPart part = PART_STUDENT; part <= PART_KEY; part++)
        for (int i = 0; i < request->count; i++)
            if ((request->part == PART_BOTH || request->part == part) &&
                !write_item(out, request, i, part == PART_KEY, error))
                return false;
    fputs("</body>\n</html>\n", out);
    return true;
}
