#version 330 compatibility
#include "/program/surface.vsh"
