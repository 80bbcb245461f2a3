#include<stdio.h>
#include<string.h>
#include<ctype.h>
void codes(char t[]){
  int i;
  printf("codes =");
  for(i=0;i<strlen(t);i++) printf(" %d",t[i]);
  printf("\n");
}
int main(){
  char text[100],type,dbg;
  int i,len;
  printf("type c for caesar or n for NOT\n");
  scanf(" %c",&type);
  printf("type d for debug mode or x for normal mode\n");
  scanf(" %c",&dbg);
  printf("type the words to encrypt\n");
  scanf(" %99[^\n]",text);
  len=strlen(text);
  printf("original = %s\n",text);
  if(dbg=='d') codes(text);
  if(tolower(type)=='c'){
    for(i=0;i<len;i++){
      if(text[i]=='z'||text[i]=='Z') text[i]-=25;
      else text[i]++;
    }
  }
  else{
    for(i=0;i<len;i++) text[i]=~text[i];
  }
  printf("encrypted = %s\n",text);
  if(dbg=='d') codes(text);
  return 0;
}
