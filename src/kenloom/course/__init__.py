"""What is taught: a course's content, loaded from its folder and checked."""

from kenloom.course.bundled import bundled_courses
from kenloom.course.check import check_course
from kenloom.course.content import Adaptation, Concept, Course, Page, Project
from kenloom.course.generators import register_generator
from kenloom.course.graph import Graph
from kenloom.course.item import Hint, Item
from kenloom.course.loader import load_course
from kenloom.course.problems import CourseError, Problem
from kenloom.course.starter import start_course

__all__ = [
    "Adaptation",
    "Concept",
    "Course",
    "CourseError",
    "Graph",
    "Hint",
    "Item",
    "Page",
    "Problem",
    "Project",
    "bundled_courses",
    "check_course",
    "load_course",
    "register_generator",
    "start_course",
]
