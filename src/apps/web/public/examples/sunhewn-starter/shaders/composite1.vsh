#version 330 compatibility
#include "/program/plain.vsh"
