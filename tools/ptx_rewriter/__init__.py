"""Turns the PTX in a preprocessed source's asm statements into calls of cuda_to_hip/detail/ptx/.

source.py finds the statements, and rewriting.py replaces them. For each, syntax.py and constants.py read the PTX,
forms.py finds each instruction in the table, and translation.py and operands.py write the C++.
"""

from .rewriting import rewrite

__all__ = ["rewrite"]
