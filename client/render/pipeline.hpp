// Draws lit meshes in perspective with OpenGL 2.1, in an SFML window. A frame is begin(), the
// opaque things from near to far, the spots, and end().
#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "client/render/animated_mesh.hpp"
#include "client/render/mesh.hpp"
#include "client/render/program.hpp"
#include "client/render/quality.hpp"

namespace hollowgate::render {

/// A source of light.
struct Light {
    vec3 position{};  ///< Where it is.
    vec3 colour{};    ///< Its strength in red, green and blue, where 1 is full daylight.
    float reach = 1;  ///< Where it has faded to nothing.
};

/// What is the same for all that one frame draws.
struct View {
    mat4 to_screen;             ///< From space.
    vec3 eye;                   ///< Where it is seen from.
    vec3 haze;                  ///< The colour of the fog.
    float fog_start;            ///< How far from the eye that begins.
    float fog_end;              ///< And where it hides everything.
    float flicker;              ///< Multiplies the fixed light.
    std::vector<Light> lights;  ///< The moving ones. The few that matter most are used.
    Quality quality;            ///< How finely it is drawn.
};

/// How one instance differs from another of the same mesh, beyond its pose.
struct Look {
    Lighting lighting;  ///< The fixed light on it.
    vec3 dye{1};        ///< See Colouring.
    vec3 ember{1};      ///< Likewise.
    float flash = 0;    ///< From 0 to 1, at which it is white hot.
    float frost = 0;    ///< From 0 to 1, at which it is iced over.
};

/// A mesh of rigid parts, posed.
struct Instance {
    const Mesh* mesh;  ///< Which.
    Skeleton bones;    ///< Where each part is.
    Look look;         ///< Its light and colours.
};

/// An animated mesh, posed.
struct AnimatedInstance {
    const AnimatedMesh* mesh;  ///< Which.
    const sf::Texture* skin;   ///< What is painted on it.
    Joint feet;                ///< Where it is.
    Blend blend;               ///< Its pose.
    Look look;                 ///< Its light.
};

/// A flat patch that fades towards its rim: a flame, a shadow or smoke.
struct Spot {
    vec3 middle;        ///< Where it is.
    vec3 right;         ///< From there to its rim, as seen from the front.
    vec3 up;            ///< Likewise.
    vec3 colour;        ///< The light that it adds.
    float darkens = 0;  ///< The share of what is behind that it hides.
};

/// How the texture of a mesh with baked light is read.
enum class Surface {
    relief,   ///< Red is brightness, green and blue are the slope, and alpha is moss.
    picture,  ///< As colours.
};

/// The programs, and the state of the frame that is being drawn.
class Pipeline {
public:
    /// Whether the present context has the OpenGL that a pipeline needs.
    static bool supported();

    /// Compiles the programs.
    Pipeline();

    /// Whether that worked.
    bool usable() const;

    /// Starts a frame of `view` on `target`, which must last until end().
    void begin(sf::RenderTarget& target, View view);

    /// Draws `mesh` at `joint`, with `texture` as its `surface`.
    void draw(const Mesh& mesh, Surface surface, const sf::Texture& texture,
              const Joint& joint = Joint());

    /// Draws `instance`, whose materials' patterns are in `grains`.
    void draw(const Instance& instance, const sf::Texture& grains);

    /// Draws `instance`.
    void draw(const AnimatedInstance& instance);

    /// Blends `spots` over what has been drawn, in order.
    void draw(std::span<const Spot> spots);

    /// Stretches the frame over the target, and gives that back to SFML.
    void end();

private:
    /// Makes `program` draw with `texture`, under the lights that come within `margin` of `mesh`
    /// at `joint`; without a mesh, of the joint itself.
    void prepare(const Program& program, const sf::Texture& texture, const Mesh* mesh,
                 const Joint& joint, float margin);

    Program relief_;                        ///< For Surface::relief.
    Program picture_;                       ///< For Surface::picture.
    Program skin_;                          ///< For an AnimatedInstance.
    Program solid_;                         ///< For an Instance.
    Program spot_;                          ///< For spots.
    const Program* program_ = nullptr;      ///< The one in use.
    const sf::Texture* texture_ = nullptr;  ///< Likewise.
    sf::RenderTarget* target_ = nullptr;    ///< Of this frame.
    View view_{};                           ///< Likewise.
    sf::Vector2i size_;                     ///< Likewise, in pixels, before it is stretched.
    sf::Texture small_;                     ///< Holds it for that.
};

}  // namespace hollowgate::render
