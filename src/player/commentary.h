/* What the player has to say about where it is. All is in the player's language. */
#pragma once

#include "player/player.h"

/* The map's title, or else its file's name. */
Text commentary_title(const Player *player);

/* Whether there may be captions in this run: a lesson's, or words on a comparison. */
bool commentary_has_captions(const Player *player);
Text commentary_caption(const Player *player);
Pointed commentary_pointed(const Player *player);

/* What has just happened in that pane, or what the mode is waiting for. */
Text commentary_sentence(const Player *player, const Scene *scene);
