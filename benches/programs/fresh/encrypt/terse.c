#include<stdio.h>
int main(){
unsigned char s[256],e[256];
char m,d;
int i,n;
printf("cipher(C=caesar,N=not):");
scanf(" %c%*[^\n]",&m);
printf("debug(y/n):");
scanf(" %c%*[^\n]",&d);
printf("input string:");
scanf(" %255[^\n]",s);
for(n=0;s[n];n++){
if(m=='C'||m=='c'){
if(s[n]>=65&&s[n]<=90)e[n]=(s[n]-64)%26+65;
else if(s[n]>=97&&s[n]<=122)e[n]=(s[n]-96)%26+97;
else e[n]=s[n]+1;
}
else e[n]=255-s[n];
}
e[n]=0;
printf("in:%s\n",s);
printf("out:%s\n",e);
if(d=='y'||d=='Y'){
for(i=0;i<n;i++)printf("%d,",s[i]);
printf("\n");
for(i=0;i<n;i++)printf("%d,",e[i]);
printf("\n");
}
return 0;
}
