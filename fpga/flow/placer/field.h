// The electric field of charges in a box, which pushes them towards an even density.
#pragma once

#include "design.h"

class Field {
public:
    // There is a bin at each whole point from one corner to the other.
    Field(Point low, Point high)
        : low_(low), columns_(high.x - low.x + 1), rows_(high.y - low.y + 1), x_(columns_), y_(rows_) {
        clear();
    }

    void clear() { density_.assign(rows_ * columns_, 0); }

    void add(Point at, float charge) {
        around(at, [&](int bin, float share) { density_[bin] += share * charge; });
    }

    // The charge in excess of `capacity` in each bin.
    float overflow(float capacity) const {
        float sum = 0;
        for (const float charge : density_) sum += std::max(0.f, charge - capacity);
        return sum;
    }

    // Poisson's equation, by cosine transforms.
    void solve() {
        Matrix for_x = product(y_.analysis, product(density_, x_.analysis_t, columns_), columns_);
        Matrix for_y = for_x;
        for (int v = 0; v < rows_; v++) {
            for (int u = 0; u < columns_; u++) {
                const float wx = M_PI * u / columns_, wy = M_PI * v / rows_;
                const float scale = u + v == 0 ? 0 : 1 / (wx * wx + wy * wy);
                for_x[v * columns_ + u] *= wx * scale;
                for_y[v * columns_ + u] *= wy * scale;
            }
        }
        push_x_ = product(y_.cosines_t, product(for_x, x_.sines, columns_), columns_);
        push_y_ = product(y_.sines_t, product(for_y, x_.cosines, columns_), columns_);
    }

    Point push(Point at) const {
        Point sum{0, 0};
        around(at, [&](int bin, float share) {
            sum.x += share * push_x_[bin];
            sum.y += share * push_y_[bin];
        });
        return sum;
    }

private:
    using Matrix = std::vector<float>;

    // A row for each frequency, or a column where the name ends in _t.
    struct Waves {
        Matrix cosines, sines, analysis, cosines_t, sines_t, analysis_t;

        explicit Waves(int n) {
            cosines = sines = analysis = cosines_t = sines_t = analysis_t = Matrix(n * n);
            for (int k = 0; k < n; k++) {
                for (int i = 0; i < n; i++) {
                    const double angle = M_PI * k * (i + 0.5) / n;
                    cosines[k * n + i] = cosines_t[i * n + k] = std::cos(angle);
                    sines[k * n + i] = sines_t[i * n + k] = std::sin(angle);
                    analysis[k * n + i] = analysis_t[i * n + k] = std::cos(angle) * (k ? 2 : 1) / n;
                }
            }
        }
    };

    static Matrix product(const Matrix &a, const Matrix &b, size_t columns) {
        const size_t inner = b.size() / columns, rows = a.size() / inner;
        Matrix result(rows * columns);
        for (size_t row = 0; row < rows; row++) {
            for (size_t k = 0; k < inner; k++) {
                const float factor = a[row * inner + k];
                for (size_t i = 0; i < columns; i++) result[row * columns + i] += factor * b[k * columns + i];
            }
        }
        return result;
    }

    template <typename Visit>
    void around(Point at, Visit visit) const {
        const float x = std::clamp(at.x - low_.x, 0.f, columns_ - 1.001f);
        const float y = std::clamp(at.y - low_.y, 0.f, rows_ - 1.001f);
        const float right = x - int(x), below = y - int(y);
        const int bin = int(y) * columns_ + int(x);
        visit(bin, (1 - right) * (1 - below));
        visit(bin + 1, right * (1 - below));
        visit(bin + columns_, (1 - right) * below);
        visit(bin + columns_ + 1, right * below);
    }

    const Point low_;
    const int columns_, rows_;
    const Waves x_, y_;
    Matrix density_, push_x_, push_y_;
};
