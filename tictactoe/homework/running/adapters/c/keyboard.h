/* What Windows offers for the keyboard. adapter.c and plain.c each define these in their own way. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
int tictactoe_key(void);            /* getch(): the first character of a line, or '\r' for Enter */
int tictactoe_discard_typing(void); /* fflush(stdin): throws away what is left of a typed line */
#ifdef __cplusplus
}
#endif
