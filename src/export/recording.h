/* One item of a request, run to its end: its scenes at any step, and the words that go with them
 * in every kind of file. */
#pragma once

#include "export/request.h"
#include "scene/narration.h"

/* Scenes point into it, so it must not be moved. */
typedef struct {
    const ExportRequest *request;
    const ExportItem *item;
    Timeline
        timeline; /* a view with a place of its own; the runs are those of `owned` or the player */
    Timeline *owned;
    bool has_captions; /* that were written for this map and these runs */
} Recording;

/* What the screen shows at one step: one run, or two side by side. */
typedef struct {
    Scene scenes[MOST_PANES];
    int panes;
    const OwnRun *own; /* the student's program, if that is the second run */
    bool is_by_pops;   /* the two runs are shown pop for pop */
    Text caption;      /* the lesson's, with nothing about keys; or empty */
} Frame;

/* Runs that item, with reports of progress. Close it either way. */
bool recording_open(Recording *recording, const ExportRequest *request, int item, Text *error);
void recording_close(Recording *recording);

/* Moves the timeline there. Past the end, it shows the end. */
Frame recording_frame(Recording *recording, Seek place);

/* One of the request's minutes; with none, the stepper's view or else the outcome. */
Frame recording_still(Recording *recording, int index);

/* The same of the run that the item is about, alone: of a mistake's pair, the mistake's. */
Frame recording_lone_still(Recording *recording);

/* The place of each step from the start to the outcome, as Positions in a buffer that the caller
 * frees. It stops after `most` + 1 of them. Returns false when memory runs out. */
bool recording_steps(Recording *recording, StepSize step_size, int most, Buffer *positions);

/* "method lockstep", or "with the mistake tie-allowed" */
Text scene_heading(const Scene *scene, Language language);

/* The map's size and format, and the heading of a lone run. */
Text frame_subtitle(const Frame *frame);

/* "Minute 6" */
Text frame_counter(const Frame *frame, int pane);

/* What has just happened in that pane. */
Text frame_sentence(const Frame *frame, int pane);

/* What the problem keeps count of, such as the regions so far; or empty. */
Text frame_status(const Frame *frame, int pane);

/* These head each of a pair: its method or mistake in words, its counter or, once it has one, its
 * answer, and its pops and pushes. */
Text frame_pane_title(const Frame *frame, int pane);
Text frame_result(const Frame *frame, int pane);
Text frame_costs(const Frame *frame, int pane);
