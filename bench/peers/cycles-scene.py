"""blender -b -P cycles-scene.py -- SCENE.json PIXELS.json

Draws matt quads under an even sky, a sun and a point lamp. Axes and units are Sunhewn's.
"""
import json
import math
import sys

import bpy
from mathutils import Matrix, Vector

scene_path, pixels_path = sys.argv[-2:]
with open(scene_path) as file:
    given = json.load(file)

bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene


def add(data):
    added = bpy.data.objects.new(data.name, data)
    scene.collection.objects.link(added)
    return added


for surface in given["surfaces"]:
    material = bpy.data.materials.new("matt")
    material.use_nodes = True
    nodes = material.node_tree.nodes
    diffuse = nodes.new("ShaderNodeBsdfDiffuse")
    diffuse.inputs["Color"].default_value = (*surface["albedo"], 1)
    material.node_tree.links.new(diffuse.outputs[0], nodes["Material Output"].inputs["Surface"])
    corners = [corner for quad in surface["quads"] for corner in quad]
    mesh = bpy.data.meshes.new("quads")
    mesh.from_pydata(corners, [], [range(first, first + 4) for first in range(0, len(corners), 4)])
    mesh.materials.append(material)
    add(mesh)

scene.world = bpy.data.worlds.new("sky")
scene.world.use_nodes = True
scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = (*[given.get("sky", 0)] * 3, 1)

# Lights are given as the radiance of a white surface that faces them, which is their irradiance over pi.
if "sun" in given:
    sun = add(bpy.data.lights.new("sun", "SUN"))
    sun.data.energy = given["sun"] * math.pi
    sun.rotation_euler = Vector(given["toSun"]).to_track_quat("Z", "Y").to_euler()
if "lamp" in given:
    lamp = add(bpy.data.lights.new("lamp", "POINT"))
    at_one_block = given["lamp"]["radiance"]
    lamp.data.color = [channel / max(at_one_block) for channel in at_one_block]
    lamp.data.energy = max(at_one_block) * 4 * math.pi**2
    lamp.data.shadow_soft_size = given["lamp"]["size"] / 2
    lamp.location = given["lamp"]["middle"]

scene.camera = add(bpy.data.cameras.new("camera"))
scene.camera.data.sensor_fit = "VERTICAL"
scene.camera.data.angle_y = math.radians(given["fov"])
back = (Vector(given["eye"]) - Vector(given["target"])).normalized()
right = Vector((0, 1, 0)).cross(back).normalized()
turn = Matrix((right, back.cross(right), back)).transposed().to_4x4()
scene.camera.matrix_world = Matrix.Translation(given["eye"]) @ turn

scene.render.engine = "CYCLES"
scene.render.resolution_x, scene.render.resolution_y = given["width"], given["height"]
cycles = scene.cycles
cycles.samples = given["samples"]
cycles.use_denoising = cycles.use_adaptive_sampling = False
cycles.max_bounces = cycles.diffuse_bounces = 128
cycles.sample_clamp_indirect = cycles.light_sampling_threshold = 0
cycles.pixel_filter_type = "BOX"
scene.render.image_settings.file_format = "OPEN_EXR"
scene.render.filepath = pixels_path + ".exr"
bpy.ops.render.render(write_still=True)

channels = bpy.data.images.load(scene.render.filepath).pixels[:]
with open(pixels_path, "w") as file:
    json.dump([channels[first : first + 3] for first in range(0, len(channels), 4)], file)
