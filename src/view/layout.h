/* Where everything goes. In a small window panels are left out, the least needed first.
 *
 *     top bar                                     top bar
 *     grid            | code, or legend           heading    | heading
 *     legend          |                           costs      | costs
 *     queues                                      grid       | grid
 *     caption                                     code       | code
 *     sentence                                    queues     | queues
 *     timeline                                    sentence   | sentence
 *     key bar                                     caption, timeline, key bar
 */
#pragma once

#include "player/player.h"
#include "view/camera.h"

/* A part that is not on show has no rows. */
typedef struct {
    Rect heading, grid, code, costs, queues, sentence;
} Pane;

typedef struct {
    Rect top_bar, legend, locator, caption, timeline, key_bar;
    Rect notice; /* the last row; a longer one grows upwards */
    bool legend_is_a_list;
    Pane panes[MOST_PANES];
} Layout;

Layout layout_of(const Player *player, const Camera *camera, Rect screen);
