// Gives each DSP and block RAM a site of its own, with the least sum of squared distances.
#pragma once

#include <limits>

#include "design.h"

// The Hungarian method. Returns a site for each point; there must be enough of them.
inline std::vector<Point> match(const std::vector<Point> &points, const std::vector<Point> &sites) {
    constexpr double kFar = std::numeric_limits<double>::infinity();
    const int start = sites.size();  // An extra site, from which each search sets out.
    std::vector<double> point_price(points.size()), site_price(start + 1);
    std::vector<int> owner(start + 1, -1), came_from(start + 1);
    for (size_t point = 0; point < points.size(); point++) {
        std::vector<double> slack(start + 1, kFar);
        std::vector<bool> reached(start + 1);
        int site = start;
        for (owner[start] = point; owner[site] >= 0;) {
            reached[site] = true;
            const int moving = owner[site], from = site;
            double least = kFar;
            for (int other = 0; other < start; other++) {
                if (reached[other]) continue;
                const double dx = points[moving].x - sites[other].x, dy = points[moving].y - sites[other].y;
                const double cost = dx * dx + dy * dy - point_price[moving] - site_price[other];
                if (cost < slack[other]) slack[other] = cost, came_from[other] = from;
                if (slack[other] < least) least = slack[other], site = other;
            }
            for (int other = 0; other <= start; other++) {
                if (reached[other]) point_price[owner[other]] += least, site_price[other] -= least;
                else slack[other] -= least;
            }
        }
        for (; site != start; site = came_from[site]) owner[site] = owner[came_from[site]];
    }
    std::vector<Point> matched(points.size());
    for (int site = 0; site < start; site++) {
        if (owner[site] >= 0) matched[owner[site]] = sites[site];
    }
    return matched;
}

// Moves the DSPs and block RAMs among these positions of cells to their sites.
inline void move_to_sites(const Design &design, std::vector<Point> &at) {
    for (const int kind : {kDsp, kRam}) {
        std::vector<int> cells;
        std::vector<Point> points, sites;
        for (size_t cell = 0; cell < at.size(); cell++) {
            if (design.cells[cell].kind == kind) cells.push_back(cell), points.push_back(at[cell]);
        }
        for (const Site &site : design.sites) {
            if (site.kind == kind) sites.push_back(site.at);
        }
        points = match(points, sites);
        for (size_t i = 0; i < cells.size(); i++) at[cells[i]] = points[i];
    }
}
