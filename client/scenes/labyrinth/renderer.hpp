// Draws a maze in perspective. It keeps the meshes of the chunks, the figures and the props; each
// frame hands it only a Stage, which says where those are.
#pragma once

#include <set>

#include "client/scenes/labyrinth/chunks.hpp"
#include "client/scenes/labyrinth/guard_models.hpp"
#include "client/scenes/labyrinth/perspective.hpp"
#include "client/scenes/labyrinth/stage.hpp"
#include "client/ui/preferences.hpp"

namespace hollowgate::scenes::labyrinth {

/// Draws one level.
class Renderer {
public:
    /// A renderer of `level`, which must outlive it; or why this machine cannot draw it.
    static Result<std::unique_ptr<Renderer>> create(const Level& level);

    /// A renderer of `level`, which may be of no use. Call create().
    explicit Renderer(const Level& level);

    /// Whether guards of the kind at `index` have a model.
    bool has_model_for(std::int32_t index) const { return models_.contains(index); }

    /// Chooses the next frame's quality by `preferences`, after a frame that took `elapsed`.
    void adapt(const ui::Preferences& preferences, Seconds elapsed);

    /// Draws the chunks `in_view` and `stage` on `canvas` through `perspective`, at `time` in
    /// seconds.
    void draw(ui::Canvas& canvas, const Perspective& perspective, const std::set<Cell>& in_view,
              Stage stage, float time);

private:
    /// The chunk `at`, built if need be.
    const Chunk& chunk(Cell at);

    /// The chunks `in_view`, from the nearest to `eye` on.
    std::vector<const Chunk*> nearest_first(const std::set<Cell>& in_view, vec3 eye);

    /// The mesh that `shape` models, built if need be.
    const render::Mesh& mesh_of(Shaper shape);

    /// `look` under the fixed light at `position`.
    render::Look lit(render::Look look, vec3 position);

    /// Draws the figures, props and secret walls of `stage`.
    void draw_props(Stage& stage);

    /// Draws `chunks`, for a camera `aloft` or not.
    void draw_chunks(std::span<const Chunk* const> chunks, bool aloft);

    const Level& level_;                         ///< What is drawn.
    render::Pipeline pipeline_;                  ///< Draws it.
    render::QualityGovernor governor_;           ///< Keeps that fast enough.
    std::size_t quality_ = 0;                    ///< An index into render::qualities.
    sf::Texture wall_;                           ///< See textures.hpp.
    sf::Texture floor_;                          ///< Likewise.
    sf::Texture crate_;                          ///< Likewise.
    sf::Texture grains_;                         ///< Likewise.
    std::vector<sf::Texture> posters_;           ///< One for each of the level's pictures.
    std::vector<float> aspects_;                 ///< Their widths over their heights.
    std::map<std::int32_t, GuardModel> models_;  ///< By the index of a kind of guard.
    std::map<Shaper, render::Mesh> meshes_;      ///< Of the figures and props that were seen.
    std::map<Cell, Chunk> chunks_;               ///< Those that were seen lately.
};

}  // namespace hollowgate::scenes::labyrinth
