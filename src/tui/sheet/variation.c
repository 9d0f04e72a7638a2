#include "tui/sheet/variation.h"

#include <inttypes.h>

static void refuse(struct travel *travel, const struct cause *cause)
{
    context_notify(travel->context, "not here", "%s", cause->text);
}

/* A variant begins by showing what it changes, and ends in the mode from before. */
static void change_game(struct travel *travel, struct game game, bool shows_changes)
{
    const struct camera *camera = travel->camera;
    struct trip trip = {TRIP_STEP, travel_goal(travel), .remembered = true};
    struct cause cause;
    if (game_check_fit(&game, mode_info(trip.to.mode)->quantity, bar_height(&trip.to.below) > 0,
                       &cause) != STATUS_OK) {
        refuse(travel, &cause);
        return;
    }
    if (trip.to.slice.kind != camera->view.slice.kind)
        trip.kind = TRIP_JUMP;
    if (shows_changes && game_is_plain(&trip.to.game)) {
        trip.sets_mode = true;
        trip.to.mode = MODE_CHANGED;
    } else if (game_is_plain(&game) && camera->chosen_mode == MODE_CHANGED) {
        trip.sets_mode = true;
        trip.to.mode = mode_has_numbers(camera->last_mode) ? MODE_BASIC : camera->last_mode;
    }
    const bool leaves_plain_game = game_is_plain(&trip.to.game) && !game_is_plain(&game);
    trip.to.game = game;
    if (travel_depart_or_say_why(travel, trip) && leaves_plain_game)
        context_notify(travel->context, "a variant", "%s 0 goes back.",
                       game.declared ? "Hold . to see the change spread."
                                     : "A player may pass, once.");
}

void variation_declare(struct viewer *viewer)
{
    struct travel *travel = &viewer->travel;
    const struct answer *answer = viewer_answer(viewer);
    if (!answer)
        return;
    if (answer->is_unknown) {
        context_notify(viewer->context, "not here", "This dot lies beyond what is solved.");
        return;
    }
    struct game game = travel_goal(travel).game;
    struct cause cause;
    const struct declaration opposite = {position_of_bar(&answer->bar), !answer->verdict.is_p};
    const enum status status = game_declaration_at(&game, opposite.at)
                                   ? game_undeclare(&game, opposite.at, &cause)
                                   : game_declare(&game, opposite, &cause);
    if (status == STATUS_OK)
        change_game(travel, game, true);
    else
        refuse(travel, &cause);
}

void variation_toggle_pass(struct travel *travel)
{
    struct game game = travel_goal(travel).game;
    game.pass = game_has_unused_pass(&game) ? PASS_NONE : PASS_UNUSED;
    change_game(travel, game, false);
}

static void change_rows_below(struct travel *travel, int64_t fourth_row)
{
    const struct view_spec goal = travel_goal(travel);
    const struct subject subject = view_spec_subject(&goal);
    struct bar bar = subject_bar(&subject, slice_dot(goal.slice, goal.at));
    bar.rows = max_int(bar.rows, 4);
    bar.length[3] = fourth_row;
    for (int row = 0; row < bar.rows; row++)
        bar.length[row] = (row < 3 ? max_i64 : min_i64)(bar.length[row], fourth_row);

    const struct subject through = subject_through(&subject, &bar);
    struct trip trip = {TRIP_JUMP, goal,
                        .remembered = fourth_row == 0 || goal.below.length[0] == 0};
    struct dot dot = {0};
    subject_dot(&through, &bar, &dot);
    view_spec_set_subject(&trip.to, &through);
    trip.to.at = slice_position(through.slice, dot);
    struct cause cause;
    if (!travel_depart_or_say_why(travel, trip))
        return;
    if (mode_check(goal.mode, &through, &cause) != STATUS_OK)
        context_notify(travel->context, "mode basic for now", "%s; 0 goes back", cause.text);
    else if (goal.below.length[0] == 0)
        context_notify(travel->context, "a fourth row", "z and Z set its length. 0 goes back.");
}

void variation_clear(struct travel *travel)
{
    const struct view_spec goal = travel_goal(travel);
    if (bar_height(&goal.below) > 0)
        change_rows_below(travel, 0);
    else if (!game_equal(&goal.game, &(struct game){0}))
        change_game(travel, (struct game){0}, false);
    else
        context_notify(travel->context, "plain game", "This is plain Chomp of three rows already.");
}

void variation_step_fourth_row(struct travel *travel, int step)
{
    const struct view_spec goal = travel_goal(travel);
    const int64_t fourth_row = goal.below.length[0] + step;
    struct cause cause;
    if (fourth_row < 0)
        context_notify(travel->context, "fourth row", "There is none yet: z adds one.");
    else if (goal.slice.kind == SLICE_K)
        context_notify(travel->context, "not here",
                       "Bars of four rows have level sheets alone: v goes to one.");
    else if (game_check_fit(&goal.game, QUANTITY_OUTCOME, true, &cause) != STATUS_OK)
        refuse(travel, &cause);
    else if (step > goal.slice.index)
        context_notify(travel->context, "fourth row",
                       "It cannot be longer than the first, of %" PRId64 ": raise the level.",
                       goal.below.length[0] + goal.slice.index);
    else
        change_rows_below(travel, fourth_row);
}

void variation_switch_slice(struct travel *travel)
{
    struct trip trip = {TRIP_JUMP, travel->camera->view, .remembered = true};
    const enum slice_kind other = trip.to.slice.kind == SLICE_LEVEL ? SLICE_K : SLICE_LEVEL;
    if (bar_height(&trip.to.below) > 0) {
        context_notify(travel->context, "not here",
                       "Bars of more than three rows have level sheets alone.");
        return;
    }
    if (other == SLICE_K && !travel->has_seen_k_sheet)
        context_notify(travel->context, "k sheet", "One k, j rightward, i upward. v goes back.");
    travel->has_seen_k_sheet = true;
    trip.to.slice = slice_through(other, trip.to.at);
    travel_depart_or_say_why(travel, trip);
}
