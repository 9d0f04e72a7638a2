#include "view/plots/panel_heading.h"

#include <stdio.h>
#include <string.h>

/* In ems. */
#define KEY_WIDTH 1.0
#define KEY_RADIUS 0.22
#define GAP 1.0

struct wording {
    char text[160];
};

/* The root sign has no stand-in of one character. */
static struct wording name_of(const struct drawing *drawing, const struct plot_panel *panel)
{
    static const char root[] = "√";
    struct wording name = {""};
    const char *rest = panel->name;
    for (const char *sign; drawing->theme.ascii && (sign = strstr(rest, root));
         rest = sign + strlen(root))
        snprintf(name.text + strlen(name.text), sizeof name.text - strlen(name.text), "%.*ssqrt",
                 (int)(sign - rest), rest);
    snprintf(name.text + strlen(name.text), sizeof name.text - strlen(name.text), "%s", rest);
    return name;
}

static double key_width(const struct drawing *drawing, const struct plot_series *series)
{
    return series->name ? (GAP + KEY_WIDTH) * drawing->em +
                              drawing_text_width(drawing, series->name, SMALL_TEXT)
                        : 0;
}

double panel_heading_width(const struct drawing *drawing, const struct plot *plot,
                           const struct plot_panel *panel)
{
    double width = drawing_text_width(drawing, name_of(drawing, panel).text, 1);
    for (int at = 0; at < PANEL_MAX_SERIES && !plot->trimmings.no_legend; at++)
        width += key_width(drawing, &panel->series[at]);
    return width;
}

/* "−1.124", and with `says_where` " (n = 648)". */
static struct wording extreme_in_words(const struct plot *plot, struct point point, bool says_where)
{
    struct wording words;
    const int length = snprintf(words.text, sizeof words.text, "%s%.*f", point.y < 0 ? "−" : "",
                                point.y == floor(point.y) ? 0 : 3, fabs(point.y));
    if (says_where)
        snprintf(words.text + length, sizeof words.text - (size_t)length, " (%s = %s)",
                 plot->x_name, format_count((int64_t)point.x).text);
    return words;
}

static struct wording remark_of(const struct plot *plot, const struct plot_panel *panel,
                                const struct panel_scale *scale, bool says_where)
{
    const struct wording least = extreme_in_words(plot, scale->least, says_where);
    const struct wording greatest = extreme_in_words(plot, scale->greatest, says_where);
    struct wording remark = {""};
    if (scale->count == 0)
        return remark;
    if (panel->kind == PANEL_EXTREMES)
        snprintf(remark.text, sizeof remark.text, "%.70s to %.70s", least.text, greatest.text);
    else if (panel->kind == PANEL_DISTANCE)
        snprintf(remark.text, sizeof remark.text, "up to %.70s", greatest.text);
    else if (scale->lane_count > 0)
        snprintf(remark.text, sizeof remark.text, "count");
    return remark;
}

static bool has_room(const struct drawing *drawing, const struct plot *plot,
                     const struct plot_panel *panel, const char *remark, double width)
{
    return panel_heading_width(drawing, plot, panel) + GAP * drawing->em +
               drawing_text_width(drawing, remark, SMALL_TEXT) <=
           width;
}

bool panel_heading_can_say_where(const struct drawing *drawing, const struct plot *plot,
                                 const struct plot_panel *panel, const struct panel_scale *scale,
                                 double width)
{
    return has_room(drawing, plot, panel, remark_of(plot, panel, scale, true).text, width);
}

void panel_heading_draw(const struct drawing *drawing, const struct plot *plot,
                        const struct plot_panel *panel, const struct panel_scale *scale,
                        const struct shape marks[PANEL_MAX_SERIES], bool says_where,
                        struct box line)
{
    const struct lettering small = drawing_lettering(drawing, SMALL_TEXT, ROLE_TEXT);
    const double em = drawing->em, y = box_centre(line).y;
    easel_text(drawing->easel, name_of(drawing, panel).text,
               drawing_lettering(drawing, 1, ROLE_VALUE), (struct point){line.left, y});
    if (plot->trimmings.no_legend)
        return;

    double x = line.right;
    for (int at = PANEL_MAX_SERIES - 1; at >= 0; at--) {
        if (!panel->series[at].name)
            continue;
        x -= key_width(drawing, &panel->series[at]);
        struct shape key = marks[at];
        key.centre = (struct point){x + (GAP + KEY_RADIUS) * em, y};
        key.radius = KEY_RADIUS * em;
        easel_dot(drawing->easel, key);
        easel_text(drawing->easel, panel->series[at].name, small,
                   (struct point){x + (GAP + KEY_WIDTH) * em, y});
    }
    const struct wording remark = remark_of(plot, panel, scale, says_where);
    if (has_room(drawing, plot, panel, remark.text, box_width(line)))
        easel_text(drawing->easel, remark.text, small,
                   (struct point){x - drawing_text_width(drawing, remark.text, SMALL_TEXT), y});
}
