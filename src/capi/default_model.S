// Links the default model into the library's read-only pages, which processes share.
  .section .rodata
  .balign 4096
  .global arner_default_model_start, arner_default_model_end
  .hidden arner_default_model_start, arner_default_model_end
arner_default_model_start:
  .incbin ARNER_DEFAULT_MODEL
arner_default_model_end:

  .section .note.GNU-stack, "", %progbits
