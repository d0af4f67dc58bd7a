#version 330 compatibility
#define IS_TERRAIN
#include "/program/surface.vsh"
