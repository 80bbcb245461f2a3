#include <stdio.h>
#include <string.h>
#include <ctype.h>

void caesarCipher(char *p){
    while(*p){
        if(isupper(*p)) *p = 'A' + (*p - 'A' + 1) % 26;
        else if(islower(*p)) *p = 'a' + (*p - 'a' + 1) % 26;
        else *p = *p + 1;
        p++;
    }
}

void notCipher(char *p){
    for(; *p; p++) *p = ~*p;
}

int main(){
    char phrase[200] = "", copy[200], type[20] = "", dbg[20] = "";
    printf("=== Cipher Tool ===\n");
    printf("Which cipher do you want? Type Caesar or NOT\n");
    scanf("%19s", type);
    printf("Do you want debug mode? Type yes or no\n");
    scanf("%19s", dbg);
    printf("Now type the phrase\n");
    scanf(" %199[^\n]", phrase);
    strcpy(copy, phrase);

    if(toupper(type[0]) == 'C') caesarCipher(phrase);
    else if(toupper(type[0]) == 'N') notCipher(phrase);
    else{
        printf("Unknown cipher!\n");
        return 1;
    }

    printf("Before encryption = [%s]\n", copy);
    printf("After encryption  = [%s]\n", phrase);
    if(tolower(dbg[0]) == 'y'){
        for(int i = 0; i < strlen(copy); i++)
            printf("DEBUG '%c' old=%d new=%d\n", copy[i], copy[i], (unsigned char)phrase[i]);
    }
    printf("Done.\n");
    return 0;
}
